"""The trimmed Pyodide that the page ships, run under Node, against this CPython."""

import json

import pytest

from four_rivers.server.files import PAGE
from tests.support.page_code import run_in_node

PROBE = """
import json
from four_rivers import Board, deal, shuffle, solve
from four_rivers.engine.dealer.deals import GRADES

deals = [deal(seed, grade) for grade in GRADES for seed in (0, 7, 2**32 - 1)]
stages = "yangtze-07 yangtze-48 yellow-32 pearl-39 amur-51".split()
deals += [deal(3, stage=stage) for stage in stages]
deals += [shuffle(board.match(*solution[0]), 5) for board, solution in deals]
deals.append(shuffle(Board.parse("XX XX XX XX XX\\nB1* XX B1* .. XX\\nXX XX XX XX XX"), 1))
result = json.dumps([(str(board), solution) for board, solution in deals])
"""
RUN = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const [stdLibURL, engine, probe] = process.argv.slice(1);
const pyodide = await loadPyodide({ stdLibURL });
pyodide.FS.writeFile("/engine.zip", readFileSync(engine));
pyodide.runPython("import sys; sys.path.insert(0, '/engine.zip')");
console.log(pyodide.runPython(probe + "result"));
"""


@pytest.mark.fresh_deals
def test_a_seed_gives_the_same_deal_and_shuffle_in_cpython_and_in_the_shipped_pyodide():
    [library], [engine] = PAGE.glob("assets/library-*.zip"), PAGE.glob("assets/engine-*.zip")
    shipped = run_in_node(RUN, str(library), str(engine), PROBE)
    here = {}
    exec(PROBE, here)
    assert len(shipped) == 35
    assert shipped == json.loads(here["result"])
