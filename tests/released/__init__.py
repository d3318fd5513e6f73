"""What each release stored, one folder a release. Every later version must open all of it.

`python -m tests.released.capture VERSION` adds a folder. A folder that has been released never changes.
"""
