"""Makes the router's mesh again, after a change to the chart or to the shares of its terrain."""

from travelrules.formats.files import MESH_FILE, standard_rules
from travelrules.world.graph import Mesh
from travelrules.world.ground import ground_of
from travelrules.world.meshing import make_mesh


def fresh_mesh() -> str:
    ground = ground_of(standard_rules())
    return (make_mesh(ground) if ground else Mesh()).written()


if __name__ == "__main__":
    MESH_FILE.write_text(fresh_mesh(), encoding="utf-8")
