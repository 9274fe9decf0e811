"""The built-in strategies: one file for each family, and plugins like anyone else's.

Files whose names start with an underscore hold what several families share.
"""
