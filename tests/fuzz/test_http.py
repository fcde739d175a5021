"""Schemathesis holds a server of our own, on loopback, to its OpenAPI description."""

import os
import subprocess
import sys

import pytest

from tests.server.campaigning import RemoteCampaign
from tests.serving import Server

EXAMPLES = 4
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
NO_LIMITS = [f"--limit={name}_per_second=100000" for name in ("requests", "new_tables", "changes")]

CONFIG = """
headers = {{ Authorization = "Bearer {seat}" }}

[parameters]
"path.table_id" = "{table}"
"path.campaign_id" = "{campaign.id}"

[[operations]]
include-path-regex = "campaign_id"
headers = {{ Authorization = "Bearer {invitation}" }}
"""


@pytest.mark.usefixtures("compiled_expert")
def test_every_answer_is_one_that_the_description_promises(tmp_path, fuzzing):
    with Server(tmp_path, *NO_LIMITS) as server:
        table = server.table({"game": "classic", "seed": 1, "options": {"first": "p1"}})
        campaign = RemoteCampaign(server)
        config = CONFIG.format(
            table=table.id, seat=table.tokens["p1"], campaign=campaign, invitation=campaign.look()["invitation"]
        )
        (tmp_path / "schemathesis.toml").write_text(config, encoding="utf-8")
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--no-color"]
        command += ["--checks", CHECKS, "--seed", str(fuzzing.seed), "--max-examples", str(EXAMPLES * fuzzing.times)]
        command += ["--phases", "coverage,fuzzing" if fuzzing.times > 1 else "fuzzing", "--max-redirects", "0"]
        command += ["--generation-database", "none"]
        environment = os.environ | {"NO_PROXY": "*", "no_proxy": "*", "PYTHONUTF8": "1"}
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8", check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        assert table.look("p1")["legal"]
