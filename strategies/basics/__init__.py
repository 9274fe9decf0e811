"""Singles, intersections and subsets."""
