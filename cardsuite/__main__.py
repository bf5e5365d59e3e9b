"""`python -m cardsuite`."""

import sys

from cardsuite.cli.main import main

sys.exit(main())
