"""Training the clothing models on the Clothing Co-Parsing dataset."""
