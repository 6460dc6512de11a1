"""The memory through which a tap's answer reaches the page, run under Node."""

from harness.records import BOARD
from tests.support.page_code import run_in_node

RUN = """
import { Mailbox } from "./src/bridge/mailbox.ts";
const page = new Mailbox();
const worker = new Mailbox(page.memory);
const taken = [page.take(1, 1)];
worker.put(1, "a longer first answer");
worker.put(3, "長江");
taken.push(page.take(2, 1000), page.take(3, 1000));
worker.put(4, "x".repeat(page.memory.byteLength));
taken.push(page.take(4, 1));
console.log(JSON.stringify(taken));
"""


def test_only_the_next_answer_is_taken_and_only_whole():
    assert run_in_node(RUN) == [None, None, "長江", None]


def test_the_served_page_may_share_memory_with_its_worker(visit):
    assert visit().resume(BOARD).page.evaluate("crossOriginIsolated")
