"""The identity network: MobileNetV4-small up to stride 16, and an embedding of its mean."""

from torch import Tensor, nn
from torch.nn import functional

from stream_app.training.layers import MOBILENET, Convolution, MobileNet, load_imagenet

EMBEDDING_SIZE = 128


class IdentityModel(nn.Module):
    """Reads (N, 3, 96, 48) planes of `identity_input`, and returns (N, 128) unit vectors."""

    def __init__(self) -> None:
        super().__init__()
        self.backbone = MobileNet(deep=False)
        self.widen = Convolution(96, 384)
        self.head = Convolution(384, EMBEDDING_SIZE, relu=False)

    def frozen(self) -> list[nn.Module]:
        """Nothing, since even the first filters must learn which changes of colour matter."""
        return []

    def load_backbone(self) -> None:
        load_imagenet(self.backbone, *MOBILENET)

    def forward(self, planes: Tensor) -> tuple[Tensor]:
        features = self.backbone.stem(planes)
        for block in self.backbone.blocks:
            features = block(features)
        pooled = self.widen(features).mean(dim=(2, 3), keepdim=True)
        embeddings = self.head(pooled).flatten(1)
        return (functional.normalize(embeddings.float()),)
