"""For tools/release. `modules` prints the published modules, and `check FOLDER` holds them to Maven Central's requirements."""
import hashlib
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

BOM = ElementTree.parse(Path(__file__).parent.parent / "fieldwise-bom/pom.xml")
POM = {"": "http://maven.apache.org/POM/4.0.0"}
MODULES = ["fieldwise-bom"] + [each.text for each in BOM.iterfind(".//dependency/artifactId", POM)]
VERSION = BOM.findtext("version", namespaces=POM)
REQUIRED = ["groupId", "artifactId", "version", "name", "description", "url", "licenses/license/name",
            "licenses/license/url", "developers/developer/name", "scm/url", "scm/connection", "scm/developerConnection"]
# The ending of each jar's name, and of an entry that it must have.
JARS = {".jar": ".class", "-sources.jar": ".java", "-javadoc.jar": "index.html"}


def faults_of_pom(file):
    pom = ElementTree.parse(file)
    for path in REQUIRED:
        if not pom.findtext(path, "", POM).strip():
            yield f"has no {path}"
    for path in ["parent", "repositories", "pluginRepositories"]:
        if pom.find(path, POM) is not None:
            yield f"must stand alone, but has {path}"
    if any("${" in text for text in pom.getroot().itertext()):
        yield "has a property with no value"
    if any(version.text.endswith("SNAPSHOT") for version in pom.iterfind(".//version", POM)):
        yield "is or needs a snapshot"
    for dependency in pom.iterfind("dependencies/dependency", POM):
        group, name, version = (dependency.findtext(part, "", POM) for part in ["groupId", "artifactId", "version"])
        if not version:
            yield f"names no version of {name}"
        if group == "dev.fieldwise" and (name not in MODULES or version != VERSION):
            yield f"needs {name} {version}, which is not in this release"


def faults_of_file(file, ending):
    if not file.is_file():
        yield "is missing"
        return
    for algorithm in ["md5", "sha1"]:
        checksum = Path(f"{file}.{algorithm}")
        if not checksum.is_file() or checksum.read_text().strip() != hashlib.new(algorithm, file.read_bytes()).hexdigest():
            yield f"has no right {algorithm} checksum"
    if subprocess.run(["gpg", "--batch", "--verify", f"{file}.asc", file], capture_output=True).returncode != 0:
        yield "has no good signature"
    if ending == ".pom":
        yield from faults_of_pom(file)
    elif not any(entry.endswith(JARS[ending]) for entry in zipfile.ZipFile(file).namelist()):
        yield f"holds no {JARS[ending]}"


def faults(group):
    for folder in group.glob("*"):
        if folder.name not in MODULES:
            yield f"{folder.name} is staged, but is not in the BOM"
    for module in MODULES:
        for ending in [".pom"] if module == "fieldwise-bom" else [".pom", *JARS]:
            file = group / module / VERSION / f"{module}-{VERSION}{ending}"
            yield from (f"{file.name} {fault}" for fault in faults_of_file(file, ending))


if sys.argv[1] == "modules":
    print(",".join(MODULES))
elif found := list(faults(Path(sys.argv[2], "dev/fieldwise"))):
    sys.exit("\n".join(found))
else:
    print(f"All {len(MODULES)} artifacts of {VERSION} meet Maven Central's requirements.")
