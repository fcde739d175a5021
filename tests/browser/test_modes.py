from playwright.sync_api import expect

from tests.browser.screens.modes import SHIPPED, daily_end


def test_a_puzzle_is_failed_shown_and_then_solved_by_hand(server, visitor):
    number, puzzle = next(
        (number, each)
        for number, each in enumerate(SHIPPED, start=1)
        if {move.split()[1] for move in each["solution"]} == {"drive", "cure"}
    )
    player = visitor(server.url)
    player.page.get_by_role("link", name="Puzzles").click()
    player.page.locator(".puzzle-tile").nth(number - 1).click()
    player.end_turn()
    expect(player.dialog).to_contain_text("Not this way")
    player.press("Solution")
    player.press("Show me on the board")
    for _ in range(2):
        with player.moving():
            player.button("Play it").click()
    expect(player.dialog).to_contain_text("That is how")
    player.press("Try again")
    expect(player.dialog).to_have_count(0)
    for move in puzzle["solution"][:-1]:
        with player.moving():
            player.click_city(move.split()[2])
    player.page.locator("[data-action=cure]").click()
    expect(player.dialog).to_contain_text("Solved!")
    player.page.goto(f"{server.url}/puzzles/classic")
    expect(player.page.locator(".puzzle-tile.solved b")).to_have_text([str(number)])
    player.check_accessibility()


def test_the_daily_deal_adds_to_the_streak_and_a_second_try_is_practice(server, visitor):
    player = visitor(server.url)
    daily_end(server, player)
    expect(player.dialog).to_contain_text("You are level with the bot.")
    assert player.dialog.locator("textarea").input_value().endswith("Streak: 4")
    player.press("Practise this deal")
    expect(player.page.locator(".mode-strip")).to_contain_text("Practice")
    player.page.goto(server.url)
    expect(player.page.locator(".mode-links")).to_contain_text("Done · streak 4")


def test_two_people_race_by_one_link(server, visitor):
    host = visitor(f"{server.url}/races/classic")
    host.page.get_by_role("button", name="Set up a race").click()
    friend = visitor(host.page.get_by_label("Invitation link").input_value(), phone=True)
    for team, player in enumerate((host, friend), start=1):
        for seat in ("p1", "p2"):
            player.button("Sit here", player.page.locator(f"[data-team='{team}'] [data-seat={seat}]")).click()
        expect(player.page.locator(".race-team.own").get_by_label("Stand up")).to_have_count(2)
    expect(host.page.locator(".race-team:not(.new)")).to_have_count(2)
    host.page.get_by_role("button", name="Start the race").click()
    for player in (friend, host):
        player.press("End turn")
        player.dialog.wait_for()
        player.press("End turn")
        if player is friend:
            expect(friend.bar).to_contain_text("Waiting for the other teams")
            expect(host.page.locator(".rivals [data-status=ready] b")).to_have_text("2")
    for player in (friend, host):
        expect(player.page.locator(".turns-left b")).to_have_text("23")
