"""The share of palaces in each band, and the cost of weighing a chart against that of casting it."""

from collections import Counter
from datetime import date
from random import Random

from _measure import cpu_seconds, report

from apps.charts.ziwei.birth import Birth
from apps.charts.ziwei.chart import cast
from apps.charts.ziwei.overlay import OVERLAY_LAYERS, Overlay
from apps.charts.ziwei.vocabulary import Gender, Layer
from apps.charts.ziwei.weighing import Band, weigh_palaces

CHARTS = 1000


def random_birth(random: Random) -> Birth:
    when = (random.randint(1950, 2009), random.randint(1, 12), random.randint(1, 28), random.randrange(24), 0)
    return Birth(*when, random.choice(list(Gender)), "UTC")


def main() -> None:
    random = Random(1)
    births = [random_birth(random) for _ in range(CHARTS)]
    charts = [cast(birth) for birth in births]
    lucks = [chart.luck(date(chart.birth.year + random.randint(1, 80), random.randint(1, 12), 9)) for chart in charts]

    def count_bands(layer: Layer) -> float:
        overlays = (Overlay.of(chart.natal, luck, layer) for chart, luck in zip(charts, lucks, strict=True))
        bands: Counter[Band] = Counter()
        seconds = cpu_seconds(lambda: bands.update(w.band for each in overlays for w in weigh_palaces(each).values()))
        shares = ", ".join(f"{band} {bands[band] / bands.total():.0%}" for band in Band)
        print(f"{layer}: {shares}; {seconds / CHARTS * 1000:.2f} ms for twelve palaces")
        return seconds

    seconds = {layer: count_bands(layer) for layer in OVERLAY_LAYERS}
    casting = cpu_seconds(lambda: [cast(birth).natal.houses for birth in births])
    report({"casting": casting / seconds[Layer.NATAL]})


if __name__ == "__main__":
    main()
