"""The built-in strategies, a folder for each family. They are plugins like anyone else's.

A strategy's file has its lesson and its search, and is compiled if a .pxd stands beside it. In
each folder, `reasons.py` holds what the searches find, and tells it.
"""

import grader.kernel  # noqa: F401  (it decides whether the compiled files are used)
