# Written by python/generate.py.
from ._families import define

define(globals())
