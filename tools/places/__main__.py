import sys
from pathlib import Path

from tools.places import divisions
from tools.places.backzone import backzone
from tools.places.records import write, write_zip
from tools.places.world import World

APPS = Path(__file__).resolve().parents[2] / "apps"


def main(sources: Path) -> None:
    write_zip(APPS / "almanac/calendar/backzone.zip", backzone(sources))
    world = World(sources)
    divisions.add_china(world)
    divisions.add_taiwan(world, sources)
    divisions.weigh_hong_kong(world)
    divisions.add_former_provinces(world)
    divisions.add_own_names(world)
    write(records := world.records(), APPS / "charts/births/places/gazetteer.zip")
    heading = "GeoNames' zone\tlongitude\tlatitude\tzone\n"
    rows = (f"{was}\t{city.longitude:.2f}\t{city.latitude:.2f}\t{city.zones[0]}\n" for city, was in world.rezoned)
    (divisions.OWN_LISTS / "rezoned.tsv").write_text(heading + "".join(sorted(rows)), "utf-8")
    print(f"{len(records)} places")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
