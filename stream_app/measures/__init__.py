"""A pedestrian study from tracks: crossings, visits, metres and speeds."""
