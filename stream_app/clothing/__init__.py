"""Clothing in group photos: faces, skin, garment parts and matching."""
