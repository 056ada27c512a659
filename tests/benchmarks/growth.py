"""Every command at a usual size and at ten times that, to find work that grows too fast."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from common import CLEAN, Bench, clouds, figure, ms, print_table

ROWS = 100_000
FIVE = "--epochs=5"
# Each command runs in a folder of the files that `write_files` makes.
COMMANDS = [
    "train rows.csv --epochs=0",
    "train semicolons.csv --epochs=0",
    "train spaces.txt --epochs=0",
    "train rows.arff --epochs=0",
    "train rows.libsvm --epochs=0",
    "train rows.xlsx --epochs=0",
    "train rows.csv --epochs=0 --save=saved.plab",
    "train saved.plab",
    "predict saved.plab rows.csv -o predicted.csv",
    "generate gaussian --points={rows} -o generated.csv",
    *(f"train rows.csv {FIVE} --rule={rule}" for rule in ("normalized", "averaged", "adaline")),
    "train rows.csv --epochs=1 --rule=pocket",
    f"train rows.csv {FIVE} --order=shuffle",
    "train rows.csv --order=first-mistake",
    "train rows.csv --order=random-mistake",
    "train rows.csv --mode=batch --epochs=100",
    f"train rows.csv {FIVE} --goal=0 --split=0.2 --scale=standard",
    f"train rows.csv {FIVE} --degree=3",
    f"train 64-classes.csv {FIVE}",
    "inspect rows.csv",
    "inspect 64-classes.csv",
    f"experiment rows.csv {FIVE} --order=shuffle --repeats=10",
    f"experiment rows.csv {FIVE} --folds=5",
    *(f"export rows.csv {FIVE} -o plot.{suffix}" for suffix in ("png", "svg", "pdf", "gif")),
    f"export rows.csv {FIVE} --view=report -o report.html",
    f"export rows.csv {FIVE} --view=steps -o steps.csv",
]


def write_workbook(path: Path, table: list[tuple[str, str, int]]) -> None:
    schemas = "http://schemas.openxmlformats.org"
    main = f'xmlns="{schemas}/spreadsheetml/2006/main"'
    relations = f"{schemas}/officeDocument/2006/relationships"

    def relation(kind: str, target: str) -> str:
        return (f'<Relationships xmlns="{schemas}/package/2006/relationships">'
                f'<Relationship Id="rId1" Type="{relations}/{kind}" Target="{target}"/></Relationships>')

    cells = "".join(
        f'<row r="{n}"><c r="A{n}"><v>{a}</v></c><c r="B{n}"><v>{b}</v></c>'
        f'<c r="C{n}"><v>{label}</v></c></row>'
        for n, (a, b, label) in enumerate(table, 1)
    )
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("_rels/.rels", relation("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml"))
        book.writestr("xl/workbook.xml", f'<workbook {main} xmlns:r="{relations}"><sheets>'
                      '<sheet name="Rows" sheetId="1" r:id="rId1"/></sheets></workbook>')
        book.writestr("xl/worksheets/sheet1.xml", f"<worksheet {main}><sheetData>{cells}</sheetData></worksheet>")


def write_files(folder: Path, rows: int) -> None:
    x, y = clouds(rows, 2, CLEAN)
    table = [(f"{a:.6f}", f"{b:.6f}", int(label)) for (a, b), label in zip(x.tolist(), y.tolist())]
    lines = "".join(f"{a},{b},{label}\n" for a, b, label in table)
    texts = {
        "rows.csv": "x1,x2,class\n" + lines,
        "semicolons.csv": lines.replace(",", ";").replace(".", ","),
        "spaces.txt": lines.replace(",", "  "),
        "rows.arff": "@relation rows\n@attribute x1 numeric\n@attribute x2 numeric\n"
                     "@attribute class {0,1}\n@data\n" + lines,
        "rows.libsvm": "".join(f"{label} 1:{a} 2:{b}\n" for a, b, label in table),
        "64-classes.csv": "".join(f"{a},{b},c{n % 64}\n" for n, (a, b, _) in enumerate(table[: rows // 10])),
    }
    for name, text in texts.items():
        (folder / name).write_text(text)
    write_workbook(folder / "rows.xlsx", table)


def growth_rows(bench: Bench) -> Iterator[list[str]]:
    folders = {rows: bench.folder / str(rows) for rows in (ROWS, 10 * ROWS)}
    for rows, folder in folders.items():
        folder.mkdir()
        write_files(folder, rows)
    program = bench.build / "perceptron-lab"
    for command in COMMANDS:
        (usual, _, _), (large, memory, _) = (
            min(bench.process(program, *command.format(rows=rows).split(), folder=folder) for _ in range(2))
            for rows, folder in folders.items()
        )
        words = command.split()
        written = (folders[10 * ROWS] / words[-1]).stat().st_size / 1e6 if "-o" in words else None
        yield [f"`{command.format(rows='N')}`", ms(usual), ms(large), f"{large / usual:.1f}×",
               figure(memory), figure(written) if written else ""]


def growth(bench: Bench) -> None:
    print_table(
        "Commands at two sizes",
        "Milliseconds for the whole process, with two features; memory and output are for the "
        "larger size. The file of 64 classes has a tenth "
        "of the rows. Pocket needs a pass over the data for each update.",
        ["Command", f"{ROWS:,} rows", f"{10 * ROWS:,} rows", "Growth", "Peak MiB", "Output, MB"],
        growth_rows(bench),
    )
