from games.registry import Board, Game, Home, Template
from tests.third_game import board
from tests.third_game.engine import CartaRules

CARTA = Game(
    rules=CartaRules,
    board=Board(
        context=board.context,
        template=Template("carta/board.html"),
        sheet=Template("carta/sheet.html"),
        head=Template("carta/head.html"),
        score=None,
        tools=None,
        victory=None,
        aids=None,
    ),
    home=Home(tile=None, new_match=None, score=None, opponents={}),
    lesson=None,
    replay=None,
    coach=None,
    pad=None,
    practice=None,
    stats=None,
    shuffle_script=None,
)
