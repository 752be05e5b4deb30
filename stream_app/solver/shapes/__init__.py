"""What a person's silhouette may look like: the shape forest and the shape network."""
