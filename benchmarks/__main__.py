import sys

from benchmarks import (
    campaign,
    economy,
    endurance,
    engine,
    fairness,
    loading,
    long_life,
    outsize,
    page,
    server,
    smoothness,
    stillness,
)

PARTS = {
    part.__name__: part
    for part in (
        engine.matching,
        engine.deciding,
        engine.memory,
        outsize.lengths,
        outsize.refusals,
        page.waits,
        loading.loading,
        smoothness.frames,
        stillness.rest,
        endurance.growth,
        long_life.saving,
        long_life.importing,
        server.syncs,
        fairness.grades,
        fairness.hints,
        campaign.stages,
        economy.coins,
    )
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"no part named {min(unknown)}; the parts are {', '.join(PARTS)}")
print("| Work | Measured | Target |\n|---|---|---|")
all_met = True
for name in sys.argv[1:] or PARTS:
    for figure in PARTS[name]():
        print(figure, flush=True)
        all_met &= figure.met
sys.exit(not all_met)
