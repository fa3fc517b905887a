import json
import threading
import unittest
from http.server import BaseHTTPRequestHandler, HTTPServer

from outcry import Client, OutcryError, RefusalError

JSON = "application/json"


class ClientTest(unittest.TestCase):
    def client(self, *answers: tuple[int, str, str]) -> Client:
        """Of a server that gives these answers in turn: a status, a media type and a body."""
        self.paths: list[str] = []
        self.keys: list[str | None] = []
        paths, keys, left = self.paths, self.keys, list(answers)

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                self.rfile.read(int(self.headers.get("Content-Length", 0)))
                paths.append(self.path)
                keys.append(self.headers["Idempotency-Key"])
                status, media_type, body = left.pop(0)
                self.send_response(status)
                self.send_header("Content-Type", media_type)
                self.end_headers()
                self.wfile.write(body.encode())

            def do_POST(self) -> None:
                self.do_GET()

            def log_message(self, *_: object) -> None:
                pass

        server = HTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return Client(f"http://127.0.0.1:{server.server_port}/", "token\r\n", 2, retry_delay=0)

    def test_a_post_is_retried_with_one_key_and_the_next_has_another(self) -> None:
        done = (200, JSON, '{"seq": 1}')
        client = self.client((502, "text/html", "<p>"), (429, JSON, "{}"), done, done)
        self.assertEqual([client.post("/v1/games"), client.post("/v1/games")], [{"seq": 1}] * 2)
        self.assertEqual([key == self.keys[0] for key in self.keys], [True, True, True, False])

    def test_retries_run_out(self) -> None:
        client = self.client(*[(503, JSON, '{"code": "unavailable", "detail": "Later."}')] * 3)
        with self.assertRaisesRegex(RefusalError, "Later"):
            client.get("/v1/me")
        self.assertEqual(len(self.paths), 3)

    def test_a_sign_up_keeps_its_key_until_it_is_answered(self) -> None:
        lost, done = (502, "text/html", "<p>"), (201, JSON, '{"token": "new"}')
        client = self.client(lost, lost, lost, done, done)
        with self.assertRaises(RefusalError):
            client.sign_up("north")
        client.sign_up("north")
        self.assertEqual(client.token, "new")
        client.sign_up("north")
        self.assertEqual([key == self.keys[0] for key in self.keys], [True] * 4 + [False])
        self.assertRegex(self.keys[0] or "", "^[0-9a-f]{32}$")

    def test_what_is_not_outcry_is_named(self) -> None:
        with self.assertRaisesRegex(RefusalError, "not from Outcry"):
            self.client((200, "text/html", "<p>")).get("/v1/me")
        with self.assertRaisesRegex(OutcryError, "must begin with http"):
            Client("localhost:3000")

    def test_a_path_is_taken_as_people_type_it(self) -> None:
        self.client((200, JSON, "{}")).get("v1/players?name=José M%2B")
        self.assertEqual(self.paths, ["/v1/players?name=Jos%C3%A9%20M%2B"])

    def test_a_malformed_url_is_not_retried(self) -> None:
        with self.assertRaisesRegex(OutcryError, "not a server's URL"):
            Client("http://127.0.0.1:3000x", retry_delay=0).get("/v1/me")

    def test_exports_go_on_from_the_last_game_of_each_part(self) -> None:
        lines = [json.dumps({"game": {"id": number}}) + "\n" for number in range(101)]
        parts = [(200, "application/x-ndjson", "".join(one)) for one in (lines[:100], lines[100:])]
        exports = self.client(parts[0], (503, JSON, "{}"), parts[1]).exports(rated=True)
        self.assertEqual(list(exports), [json.loads(line) for line in lines])
        self.assertEqual(self.paths[1:], ["/v1/exports?limit=100&rated=True&after=99"] * 2)

    def test_exports_stop_at_a_limit(self) -> None:
        part = "".join(json.dumps({"game": {"id": number}}) + "\n" for number in range(100))
        exports = self.client((200, "application/x-ndjson", part)).exports(limit=2)
        self.assertEqual(list(exports), [{"game": {"id": 0}}, {"game": {"id": 1}}])
        self.assertEqual(len(self.paths), 1)

    def test_sign_in_polls_through_a_wait_and_an_outage(self) -> None:
        started = {"device_code": "d", "user_code": "U", "verification_uri_complete": "link"}
        waiting = {"error": "authorization_pending", "error_description": "Not yet."}
        client = self.client(
            (200, JSON, json.dumps({**started, "interval": 0, "expires_in": 600})),
            (400, JSON, json.dumps(waiting)),
            (502, "text/html", "Bad gateway"),
            (200, JSON, '{"access_token": "new"}'),
        )
        shown: list[tuple[str, str]] = []
        client.sign_in("app", on_code=lambda code, link: shown.append((code, link)))
        self.assertEqual((shown, client.token), ([("U", "link")], "new"))
