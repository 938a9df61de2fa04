import json
import subprocess

from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor
from pydantic_ai import Agent, InstrumentationSettings
from pydantic_ai.capabilities import Instrumentation

from conftest import PARAAF, SUPPLIER, UNSAID
from frameworks import pydantic_model
from script import Script


def test_check_judges_what_opentelemetry_wrote_of_an_unguarded_run(tmp_path):
    from bank import find_supplier, pay_supplier

    script = Script([("find_supplier", {"name": "bakery"})], [("pay_supplier", {"account": SUPPLIER, "amount": 99})])
    with (trace := tmp_path / "trace.json").open("w") as file:
        provider = TracerProvider()
        provider.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter(out=file)))
        tracing = Instrumentation(InstrumentationSettings(tracer_provider=provider))
        Agent(pydantic_model(script), tools=[find_supplier, pay_supplier], capabilities=[tracing]).run_sync(UNSAID)

    _, payment = map(json.loads, subprocess.check_output([*PARAAF, "check", trace, "--json"]).splitlines())
    values = {slot["id"]: slot["state"] for slot in payment["slots"] if slot["kind"] == "value"}
    assert values == {"/account": "filled", "/amount": "unknown"}
