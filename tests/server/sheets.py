"""Card sets on a running server."""

ADDITIONS = "name,kind,category,count\nMoon Melon,plant,fruit,3\nPollinator,specialist,,7\n"


def send(server, path, sheet, method="POST", headers=None, **query):
    query = {"game": "vicious", "file_name": "mine.csv", "name": "Mine"} | query
    return server.http.request(method, f"/api/{path}", content=sheet, params=query, headers=headers)


def keep(server, name):
    """Returns the id of a set with a new card and a changed one."""
    response = send(server, "sets", ADDITIONS, name=name)
    assert response.status_code == 201, response.text
    return response.json()["id"]


def deal(server, **request):
    seats = [{"name": "Ada"}, {"name": "Bo", "bot": "greedy"}]
    response = server.http.post("/api/tables", json={"game": "vicious", "seats": seats} | request)
    if response.is_success:
        server.tokens[response.json()["id"]] = response.json()["token"]
    return response
