"""Host a Table and Join a Table, as the window knows them."""

from cardsuite.core.games import Game
from cardsuite.core.language import tr
from cardsuite.core.own_games import HOST, JOIN

HOST_PAGE = Game(
    id=HOST, name=tr("Host a Table"), kind="poker", opens="cardsuite.network.ui.host_page:HostPage"
)
JOIN_PAGE = Game(
    id=JOIN, name=tr("Join a Table"), kind="poker", opens="cardsuite.network.ui.join_page:JoinPage"
)
