"""Nothing is decided by a tap or a key that was meant for something else."""

from playwright.sync_api import expect

from tests.support import position


def test_a_request_leaves_the_chat_alone_and_only_its_buttons_answer_it(server, visitor):
    table = server.table(position({"role": "medic", "hand": ["atlanta"]}, "scientist"), consent=True)
    player = visitor(f"{server.url}/tables/{table.id}#seat={table.tokens['p2']}")
    keyboard, chat = player.page.keyboard, player.page.get_by_label("Say something…")
    chat.fill("wait ")
    with table.device("p1") as asker:
        asker.play(next(move for move in asker.now()["legal"] if "give" in move))
        expect(player.dialog).to_contain_text("Will you take my Atlanta card?")
        keyboard.type("a moment")
        expect(chat).to_have_value("wait a moment")
        player.page.mouse.click(300, 400)
        keyboard.press("Escape")
        player.press("Yes")
        expect(player.card("atlanta")).to_be_visible()
