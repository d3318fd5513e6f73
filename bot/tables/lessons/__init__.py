"""Lessons: scenario files with advice, and how a table keeps to one."""
