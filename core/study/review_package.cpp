// Writes a reader's package. It starts as an empty study and gains only what is named here, since deleting rows from a
// copy would leave their text in the file.

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <system_error>

#include "core/base/text.h"
#include "core/study/blinding.h"
#include "core/study/new_files.h"
#include "core/study/review_rows.h"
#include "core/study/review_store.h"

namespace immunoslide {
namespace {

namespace fs = std::filesystem;

/// Who the package's audit trail says made it. The real name may be another rater's.
constexpr const char* packageMaker = "ImmunoSlide";

struct PackedCase {
    std::string alias;
    Path source;
    std::string fingerprint;
    std::optional<std::string> stain;
    std::optional<double> fileMpp;
    std::optional<double> userMpp;
    bool synthetic = false;
    std::vector<ShapeRow> shapes;
    std::optional<Read> read;
};

struct PackageContents {
    std::string roundUid;
    std::string roundName;
    std::string reader;
    bool synthetic = false;
    std::vector<PackedCase> cases;
    std::vector<std::string> classes;
};

PackedCase packedCase(StudyDatabase& study, const RoundCase& entry, const std::string& reader) {
    SQLite::Statement row = study.query("SELECT * FROM slide WHERE id = ?", entry.slide);
    row.executeStep();
    const auto numberIn = [&](const char* column) {
        return row.isColumnNull(column) ? std::nullopt : std::optional(row.getColumn(column).getDouble());
    };
    PackedCase packed{
        .alias = entry.alias,
        .source = study.absolutePath(row.getColumn("path").getString()),
        .fingerprint = row.getColumn("fingerprint").getString(),
        .stain = row.isColumnNull("stain") ? std::nullopt : std::optional(row.getColumn("stain").getString()),
        .fileMpp = numberIn("file_mpp"),
        .userMpp = numberIn("user_mpp"),
        .synthetic = row.getColumn("synthetic").getInt() != 0,
        .shapes = ShapeRows(study, entry.slide, false, raterKey(reader)).all()};
    for (ShapeRow& shape : packed.shapes) {
        shape.importer.clear();
    }
    return packed;
}

PackageContents packageContents(StudyDatabase& study, const PackageRequest& request) {
    const ActingRater actor = actingRater(study);
    if (actor.inPackage || (actor.blindedIn && actor.blindedIn != request.round)) {
        requireUnblinded(study);
    }
    const Round round = roundWith(study, request.round);
    const RoundRater reader = raterIn(round, request.reader);
    if (reader.unblinding) {
        throw InputError("{} has been unblinded in {}, so a package would not blind them", reader.name, round.name);
    }
    SQLite::Statement facts = study.query("SELECT uid, synthetic FROM round, study WHERE round.id = ?", round.id);
    facts.executeStep();
    PackageContents contents{.roundUid = facts.getColumn(0).getString(),
                             .roundName = round.name,
                             .reader = reader.name,
                             .synthetic = facts.getColumn(1).getInt() != 0,
                             .classes = allClasses(study)};
    std::vector<Read> reads = allReads(study);
    std::erase_if(reads, [&](const Read& read) { return read.round != round.id || read.rater != reader.name; });
    bool holdsWork = !reads.empty();
    for (const RoundCase& entry : round.cases) {
        PackedCase& packed = contents.cases.emplace_back(packedCase(study, entry, reader.name));
        if (const auto read = std::ranges::find(reads, entry.slide, &Read::slide); read != reads.end()) {
            packed.read = *read;
        }
        holdsWork = holdsWork || !packed.shapes.empty();
    }
    if (actor.blindedIn && holdsWork && reader.name != actor.name) {
        throw InputError("{} is blinded, and this package would hold the work of {}; someone else must export it",
                         actor.name, reader.name);
    }
    return contents;
}

/// Some formats are told by their extension, but an unknown one may be part of a patient's name.
std::string copyName(const PackedCase& packed) {
    constexpr std::array known{".svs",  ".tif",     ".tiff", ".ndpi", ".scn", ".bif",
                               ".mrxs", ".svslide", ".dcm",  ".png",  ".jpg", ".jpeg"};
    const std::string extension = folded(packed.source.extension().string());
    return packed.alias + (std::ranges::contains(known, extension) ? extension : "");
}

void copySlide(const PackedCase& packed, const Path& folder) {
    const Path copy = folder / copyName(packed);
    std::error_code error;
    fs::copy_file(packed.source, copy, error);
    if (!error && copy.extension() == ".mrxs") {
        // Made here, since a copy of a read-only folder could be neither filled nor removed.
        fs::create_directory(folder / packed.alias);
        fs::copy(Path(packed.source).replace_extension(), folder / packed.alias, fs::copy_options::recursive, error);
    }
    if (error) {
        throw InputError("{}: the slide cannot be copied ({})", packed.alias, error.message());
    }
    SlideInfo copied;
    SlideInfo original;
    try {
        copied = Slide(copy).info();
        original = Slide(packed.source).info();
    } catch (const InputError&) {
        copied = {};
    }
    // One file of a DICOM series opens by itself, as a slide with fewer levels.
    if (copied.levels.empty() || copied.levels.size() != original.levels.size()) {
        throw InputError("{}: a copy of the file does not open as the whole slide; export without copies",
                         packed.alias);
    }
    if (copied.fingerprint != packed.fingerprint) {
        throw InputError("{}: the file is no longer the slide that was added to the study", packed.alias);
    }
}

void writePackage(const Path& file, const PackageContents& contents, const PackageRequest& request) {
    StudyDatabase::create(file, packageMaker, {.title = contents.roundName, .synthetic = contents.synthetic});
    StudyDatabase package(file, packageMaker);
    package.write([&] {
        const std::string reader = enrolRater(package, contents.reader);
        Round round{.name = contents.roundName, .raters = {{.name = contents.reader}}};
        for (const PackedCase& packed : contents.cases) {
            // Numbered afresh, since the study's ids tell the order in which patients were added.
            const auto id = static_cast<SlideId>(round.cases.size() + 1);
            const Path path =
                request.copySlides ? slideFolderOf(request.file).filename() / copyName(packed) : Path(packed.alias);
            package.execute(
                "INSERT INTO slide (id, fingerprint, path, stain, file_mpp, user_mpp, synthetic) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                id, packed.fingerprint, path.generic_string(), packed.stain, packed.fileMpp, packed.userMpp,
                packed.synthetic);
            round.cases.push_back({.slide = id, .alias = packed.alias});
            ShapeRows rows(package, id, false, reader);
            for (const ShapeRow& shape : packed.shapes) {
                rows.store(shape);
            }
        }
        round.id = insertRound(package, round, contents.roundUid);
        for (std::size_t index = 0; index < contents.cases.size(); ++index) {
            if (std::optional<Read> read = contents.cases[index].read) {
                read->slide = round.cases[index].slide;
                read->round = round.id;
                insertRead(package, *read);
            }
        }
        for (const std::string& name : contents.classes) {
            insertClass(package, name);
        }
        package.audit("reader's package", "Research use only");
        package.execute("INSERT INTO package VALUES (1, ?, ?)", round.id, reader);
    });
}

}  // namespace

Path slideFolderOf(const Path& package) {
    return package.parent_path() / (package.stem().string() + " slides");
}

void ReviewStore::exportPackage(const PackageRequest& request, const Progress& progress) {
    const PackageContents contents = database_->readAsRater([&] { return packageContents(*database_, request); });
    const Path file = fs::absolute(request.file);
    requireUnused(file);
    // Never committed: it only keeps the unfinished parts out of sight, and removes them if anything fails.
    const StagedFolder staging(file);
    const Path copies = staging.path() / "slides";
    if (request.copySlides) {
        requireUnused(slideFolderOf(file));
        fs::create_directory(copies);
        for (std::size_t index = 0; index < contents.cases.size(); ++index) {
            progress.report("Copying slides", index, contents.cases.size());
            copySlide(contents.cases[index], copies);
        }
    }
    writePackage(staging.path() / "package", contents, request);
    database_->writeAsRater([&] {
        database_->audit("export package",
                         std::format("{}, for {}: {}{}", contents.roundName, contents.reader, file.filename().string(),
                                     request.copySlides ? ", with copies of the slides" : ""));
        if (request.copySlides) {
            moveToUnused(copies, slideFolderOf(file));
        }
        moveToUnused(staging.path() / "package", file);
    });
}

}  // namespace immunoslide
