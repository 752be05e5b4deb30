"""Boxes, masks, frames and result records. Imports no other part."""
