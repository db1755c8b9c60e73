# Written by python/generate.py.
from . import blocks as blocks
from . import checkers as checkers
from . import cover as cover
from . import cube as cube
from . import game as game
from . import graph as graph
from . import knight as knight
from . import lab as lab
from . import magic as magic
from . import maze as maze
from . import mnk as mnk
from . import nim as nim
from . import partition as partition
from . import paths as paths
from . import perm as perm
from . import queens as queens
from . import rules as rules
from . import search as search
from . import slide as slide
from . import tables as tables
from . import twisty as twisty
from . import words as words
from . import wythoff as wythoff
from ._errors import Error as Error
from ._errors import Failure as Failure
from ._errors import InvalidInput as InvalidInput
from ._errors import MissingField as MissingField
from ._errors import Notice as Notice
from ._answer import Answer as Answer
from ._answer import Answers as Answers
from ._answer import Listing as Listing
from ._progress import Progress as Progress
from ._merge import merge as merge
from ._native import __version__ as __version__

__all__ = ['Answer', 'Answers', 'Error', 'Failure', 'InvalidInput', 'Listing', 'MissingField', 'Notice', 'Progress', 'blocks', 'checkers', 'cover', 'cube', 'game', 'graph', 'knight', 'lab', 'magic', 'maze', 'merge', 'mnk', 'nim', 'partition', 'paths', 'perm', 'queens', 'rules', 'search', 'slide', 'tables', 'twisty', 'words', 'wythoff']
