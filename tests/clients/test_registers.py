import csv
import json
import zipfile

import openpyxl
import pyproj
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pylonsight import SourceError, Tower, read_register, write_register
from tests.support.servers import json_lines, run

CLEAN = """\
tower_id,line,latitude,longitude,height_m,tower_type
007,Süd,50.5,7.25,31.5,cat
8,Süd,50.51,7.26,,
"""
KML = """<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document><Folder>
<Placemark><name>route</name><LineString><coordinates>7,50 8,51</coordinates></LineString>
</Placemark>
<Placemark><name>007</name><ExtendedData><SchemaData><SimpleData name="Line">Süd</SimpleData>
<SimpleData name="HEIGHT">31.5</SimpleData><SimpleData name="Type">cat</SimpleData></SchemaData>
</ExtendedData><Point><coordinates> 7.25,50.5,0
</coordinates></Point></Placemark>
<Placemark><name>8</name><ExtendedData><Data name="Line"><value>Süd</value></Data></ExtendedData>
<Point><coordinates>7.26,50.51</coordinates></Point></Placemark></Folder></Document></kml>"""


def read(folder, content, name="towers.csv", **options):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_register(folder / name, **options)


def facts(register):
    assert not register.suspects
    return [
        (
            t.tower_id,
            t.line,
            t.tower_type,
            round(t.height_m, 1),
            round(t.position.latitude, 6),
            round(t.position.longitude, 6),
        )
        for t in register.towers
    ]


EXPECTED = [("007", "Süd", "cat", 31.5, 50.5, 7.25), ("8", "Süd", "", 0, 50.51, 7.26)]
SPREADSHEET = (
    "Masten, Stand 2026;;;;;\r\n\r\nTower No.;Circuit;Lat (°);LONG;Height [m];Type;Remark\r\n"
    "007;Süd;50,5;7,25;31,5 m;cat;für später\r\n;;;;;\r\n 8 ;Süd;50,51;7,26;n/a;\r\n"
)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        SPREADSHEET.encode("utf-8-sig"),
        SPREADSHEET.encode("cp1252"),
        SPREADSHEET.replace(";", "\t").encode("utf-16"),
        "sep=;\n" + SPREADSHEET,
        "OBJECTID,X,Y,STRUCTURE_ID,line name,height (ft),type\n"
        "1,7.25,50.5,007,Süd,103.35,cat\n2,7.26,50.51,8,Süd\n",
        "name;line;lat;lon;height;type\n007;Süd;50°30'00\"N;7°15'E;31.5;cat\n"
        "8;Süd;N 50 30.6;E 7.26\n",
        'WKT,ref,line,height,type\n"POINT (7.25 50.5)",007,Süd,31.5,cat\n'
        "POINT Z (7.26 50.51 90),8,Süd\n",
        'id,line,coordinates,height,type\n007,Süd,"50.5, 7.25",31.5,cat\n8,Süd,50.51 7.26\n',
    ],
    ids=range(9),
)
def test_a_table_as_people_save_it_gives_the_same_towers(tmp_path, content):
    assert facts(read(tmp_path, content)) == EXPECTED


@pytest.mark.parametrize(
    ("line", "encoding"),
    [
        ("Côte-d'Or", "cp1252"),
        ("Северная линия", "cp1251"),
        ("西北线路", "gbk"),
        ("Guë Mâvô-Moçtäfü ✅", "utf-8"),
    ],
)
def test_names_survive_a_spreadsheet_s_own_encoding(tmp_path, line, encoding):
    rows = "".join(f"{n};{line};50,5;7,2\n" for n in range(9))
    assert read(tmp_path, f"id;line;lat;lon\n{rows}".encode(encoding)).towers[0].line == line


def test_a_heading_s_unit_and_hemisphere_count(tmp_path):
    table = "id,Lat (S),Longitude (°W),Tower Height (feet),Accuracy (cm),Owner\nA,35,97,100,50,us\n"
    register = read(tmp_path, table)
    assert facts(register) == [("A", "", "", 30.5, -35, -97)]
    assert (register.towers[0].position_error_m, register.unused) == (0.5, ["Owner"])


def test_a_quote_that_is_left_open_swallows_no_row_in_silence(tmp_path):
    register = read(tmp_path, 'id,line,lat,lon\n1,"N,50,6\n2,N,50.1,6\n3,"N",50.2,6\n')
    assert not register.towers
    assert "quote" in register.suspects[0]


def test_several_kml_folders_are_lines(tmp_path):
    mark = "<Placemark><name>1</name><Point><coordinates>7,50.{}</coordinates></Point></Placemark>"
    folders = "".join(f"<Folder><name>L{n}</name>{mark.format(n)}</Folder>" for n in (1, 2))
    register = read(tmp_path, f"<kml>{folders}</kml>", "a.kml", qualify=True)
    assert [tower.tower_id for tower in register.towers] == ["L1/1", "L2/1"]


def test_a_workbook_gives_ids_as_it_shows_them(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    for title, row in (
        ("a", [7, "Süd", 50.5, 7.25, 31.5, "cat"]),
        ("b", [8.0, "Süd", "50,51", 7.26]),
    ):
        sheet = book.create_sheet(title)
        for cells in (["Towers"], [], ["Tower", "Line", "Lat", "Lon", "Height", "Type"], row):
            sheet.append(cells)
    book["a"]["A4"].number_format = "000"
    book["b"]["D4"].number_format = "0.0"
    book.save(path := tmp_path / "towers.XLSX")
    assert (facts(read_register(path)), read_register(path).unused) == (EXPECTED, ["sheet Sheet"])
    book["a"]["A4"].number_format, book["b"]["A4"].number_format = '"T"000', "0.00"
    book.save(path)
    assert [tower.tower_id for tower in read_register(path).towers] == ["T007", "8.00"]


def test_kml_and_kmz_give_their_points(tmp_path):
    with zipfile.ZipFile(tmp_path / "towers.kmz", "w") as archive:
        archive.writestr("files/doc.kml", KML)
    for register in (read(tmp_path, KML, "towers.kml"), read_register(tmp_path / "towers.kmz")):
        assert facts(register) == EXPECTED
        assert register.remarks == ["lines and areas were left out: 1"]


def test_projected_coordinates_need_their_system_named(tmp_path):
    x, y = pyproj.Transformer.from_crs(4326, 25832, always_xy=True).transform(7.25, 50.5)
    german = f"{x:,.2f};{y:,.2f}".translate(str.maketrans(",.", ".,"))
    table = f"id;Easting;Northing\nA;{german}\nB;{x:,.2f};{y}\n"
    assert "--crs" in read(tmp_path, table).suspects[0]
    point = {"type": "Point", "coordinates": [x, y]}
    named = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::25832"}}
    geojson = json.dumps({"type": "Feature", "crs": named, "id": 5.0, "geometry": point})
    found = facts(read(tmp_path, table, crs="EPSG:25832")) + facts(
        read(tmp_path, geojson, "a.json")
    )
    assert [(row[0], *row[-2:]) for row in found] == [(name, 50.5, 7.25) for name in "AB5"]
    assert facts(read(tmp_path, CLEAN, crs="EPSG:25832")) == EXPECTED
    grouped, plain = (
        facts(read(tmp_path, f"id;x;y\nA;{xy}", crs="EPSG:25832"))
        for xy in ("356.634;5.644.323", "356634;5644323")
    )
    assert grouped == plain
    for xy, crs, cause in (
        (f"{y};{x}", 25832, "axes are swapped"),
        (f"{x};{y}", 31467, "is wrong"),
    ):
        assert cause in read(tmp_path, f"id;x;y\nA;{xy}", crs=f"EPSG:{crs}").suspects[0]
    with pytest.raises(SourceError, match="not a coordinate system"):
        read(tmp_path, table, crs="nonsense")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("9,,7.27,50.52", "axes swapped"),
        ("9,,110.4,38.9", "axes swapped"),
        ("9,,0,0", "no position"),
        ("Total: 2,,,", "no position"),
        ("9,,-50.5,7.3", "a sign lost"),
        ("9,,-50.5 N,7.3", "N or S"),
        ("1.04272E+09,,50.5,7.3", "as text"),
        ("#N/A,,50.5,7.3", "as text"),
        ("8,Süd,50.6,7.3", "repeated from line 3"),
        ("8,Nord,50.6,7.3", "--qualify"),
        ("9,,50.5,", "longitude is empty"),
        ("9,,fifty,7", "latitude is 'fifty'"),
        ("9,,7.2 E,50.5 N", "E or W"),
        (",,50.5,7", "tower_id is empty"),
        ("9,,50.5,7,3150", "1 to 500 metres"),
    ],
)
def test_a_suspect_row_is_named_and_left_out(tmp_path, row, cause):
    register = read(tmp_path, f"{CLEAN}{row}\n")
    (suspect,) = register.suspects
    assert "line 4" in suspect
    assert cause in suspect
    assert {tower.tower_id for tower in register.towers} == {"007", "8"} - {row.split(",")[0]}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "Mastbez.,Breitengrad\n1,2\n", "--column"),
        ("a.csv", "id,lat,lon\n", "lists no tower"),
        ("a.csv", "id,lat,lon\nA,50,5,7,25\n", "more cells than the header"),
        ("a.xlsx", "id,lat,lon", "not a readable XLSX"),
        ("a.geojson", "{", "not valid JSON"),
        ("a.geojson", "[" * 100_000, "not valid JSON"),
        ("a.geojson", "[1]", "not a GeoJSON"),
        ("a.kml", "<kml>", "not readable KML"),
        ("a.kml", '<!DOCTYPE a [<!ENTITY b "c">]><kml>&b;</kml>', "not readable KML"),
        ("a.kmz", "text", "not readable KML"),
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_used_says_why(tmp_path, name, content, cause):
    with pytest.raises(SourceError, match=cause):
        read(tmp_path, content, name)


TEXT = st.one_of(
    st.sampled_from(["007", "=1+1", "'=x", "-5", "@a", "<b>&", 'a"b,c;d', "#7", "1e3", "塔 7"]),
    st.text("abcXYZ019/_.", min_size=1, max_size=8),
)


@settings(max_examples=12)
@given(st.dictionaries(TEXT, TEXT, min_size=1, max_size=5), st.floats(-80, 80), st.floats(1, 179))
@pytest.mark.parametrize("suffix", ["csv", "xlsx", "geojson", "kml", "kmz"])
def test_what_is_exported_imports_as_it_was(tmp_path_factory, suffix, lines, latitude, longitude):
    position = {"latitude": round(latitude, 7), "longitude": round(longitude, 7)}
    towers = [
        Tower(tower_id=name, line=line, position=position, height_m=30, position_error_m=12)
        for name, line in lines.items()
    ] + [Tower(tower_id="no place")]
    path = tmp_path_factory.mktemp("export") / f"towers.{suffix}"
    write_register([*towers, Tower(provisional_id="P-1", position=position)], path)
    assert read_register(path).towers == towers


def test_an_id_stays_text_in_a_spreadsheet(tmp_path):
    for name in ("a.csv", "a.xlsx"):
        write_register([Tower(tower_id="=1+1")], tmp_path / name)
    assert (tmp_path / "a.csv").read_text("utf-8").splitlines()[1].startswith("'=1+1,")
    assert openpyxl.load_workbook(tmp_path / "a.xlsx").active["A2"].data_type == "s"


def test_real_registers_give_their_towers(real_data):
    with (real_data / "registers/expected.csv").open() as file:
        for row in csv.DictReader(file):
            towers = facts(read_register(real_data / "registers" / row["file"]))
            assert len(towers) == int(row["records"])
            for tower, end in ((towers[0], "first"), (towers[-1], "last")):
                expected = float(row[f"{end}_lat"]), float(row[f"{end}_lon"])
                assert tower[-2:] == pytest.approx(expected, abs=1e-6)


def test_the_commands_keep_a_register(server, tmp_path):
    on, path = ("--server", server.client.address), tmp_path / "towers.csv"
    path.write_text(f"{CLEAN}9,,0,0\n".replace("tower_id", "Bez"), "utf-8")
    load = ("towers", "import", path, "--column", "tower_id=bez", *on)
    assert "line 4" in run(*load, status=1).stderr
    assert not list(server.client.towers())
    assert json_lines(*load, "--skip-suspect")[0]["added"] == 2
    run("towers", "rename", "8", "008", *on)
    run("towers", "merge", "007", "008", *on)
    assert "31.5 m" in run("towers", "show", "008", *on).stdout
    run("towers", "export", tmp_path / "out.geojson", *on)
    assert facts(read_register(tmp_path / "out.geojson")) == [
        ("008", "Süd", "cat", 31.5, 50.51, 7.26)
    ]
    assert json_lines("towers", "remove", "008", "--yes", *on) == [{"towers": 1, "templates": 0}]
    assert "no tower '008'" in run("towers", "show", "008", *on, status=1).stderr
