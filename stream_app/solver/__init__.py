"""The method on one picture. Nothing here keeps state between pictures."""
