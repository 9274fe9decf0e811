"""The built-in strategies, a folder for each family. They are plugins like anyone else's.

In each folder, `reasons.py` holds what its searches find, and tells it.
"""
