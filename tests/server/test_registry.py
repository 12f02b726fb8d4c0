"""`potager serve --games`"""

import pytest

from tests.hosting import ServerProcess
from tests.server.client import connect_client
from tests.test_commands import potager

LEFT_OFF = "has left NABIS: The Gardening off this server"


@pytest.fixture
def fresh_server(tmp_path):
    server = ServerProcess(tmp_path)
    yield server
    server.kill()


def restart(server, *flags):
    server.kill()
    server.flags = flags
    server.start()


def test_a_game_that_is_left_off_is_nowhere_and_loses_nothing(fresh_server):
    server, upload = fresh_server, "game=nabis&file_name=cards.csv&name=Mine"
    table = server.table("Ada", "Bo", game="nabis")
    sheet = server.http.get("/api/games/nabis/sheet.csv").content
    kept = server.http.post(f"/api/sets?{upload}", content=sheet).json()["id"]

    restart(server, "--games", "marvin, vicious")
    http = server.http
    assert [about["name"] for about in http.get("/api/lobby").json()["games"]] == ["vicious", "marvin"]
    for response in [
        http.post("/api/tables", json={"game": "nabis", "seats": [{"name": "Ada"}, {"name": "Bo"}]}),
        http.get(f"/api/tables/{table}"),
        http.get("/api/games/nabis/gallery"),
        http.get("/api/games/nabis/sheet.csv"),
        http.post(f"/api/previews?{upload}", content=sheet),
        http.post(f"/api/sets?{upload}", content=sheet),
        http.get(f"/api/sets/{kept}/gallery"),
        http.get(f"/api/sets/{kept}/sheet.csv"),
        http.patch(f"/api/sets/{kept}", json={"name": "Other"}),
        http.delete(f"/api/sets/{kept}"),
    ]:
        assert response.is_client_error
        assert LEFT_OFF in response.json()["message"]
    assert http.get(f"/api/sets?ids={kept}").json() == []
    for page in ("rules", "new", "cards"):
        assert [http.get(f"/{page}/{game}").status_code for game in ("nabis", "marvin")] == [404, 200]
    with connect_client(server, table) as ada:
        assert f"{LEFT_OFF}. The game is still saved." in ada.first["message"]

    restart(server)
    assert server.http.get(f"/api/sets?ids={kept}").json()[0]["name"] == "Mine"
    with connect_client(server, table) as ada:
        assert ada.first["names"] == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("games", "cause"), [("vicious,marvn", "Did you mean 'marvin'?"), (",", "names no game")]
)
def test_a_bad_list_of_games_is_refused(tmp_path, games, cause):
    result = potager("serve", "--port", 0, "--data", tmp_path / "data", "--games", games)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert not (tmp_path / "data").exists()
