#include "core/study/outline_store.h"

#include <algorithm>
#include <array>
#include <format>
#include <map>
#include <set>
#include <utility>

#include "core/annotation/annotation_file.h"
#include "core/annotation/classes.h"
#include "core/annotation/concordance.h"
#include "core/annotation/region.h"
#include "core/model/sha256.h"
#include "core/study/score_rows.h"
#include "core/study/slide_rows.h"
#include "core/study/study_database.h"
#include "core/table/csv_writer.h"

namespace immunoslide {
namespace {

constexpr std::size_t largestFile = 1024 * megabyte;
using Shapes = std::vector<Annotation>;

/// A slide's areas of some classes, with nothing but their class and polygons.
struct SlideAreas {
    /// By key.
    std::map<std::string, Shapes> byRater;
    /// Of any class.
    Shapes adjudication;
};

bool steersAnalysis(const Annotation& shape) {
    return isClass(shape, "Tumor") || keepsOut(shape);
}

/// QuPath's Ignore becomes Exclude.
std::string standardNameOf(const Annotation& shape) {
    return keepsOut(shape) && !isClass(shape, "Control") ? "Exclude" : canonicalClassName(shape.className);
}

bool teaches(const Annotation& shape, Method method) {
    // A detector takes all but TC+ and TC-, which come first, up to Tumor and Other.
    const auto classes = method == Method::Tps ? standardClasses().first(regionClassCount)
                                               : standardClasses().subspan(2, regionClassCount);
    return std::ranges::any_of(classes, [&](std::string_view name) { return isClass(shape, name); });
}

/// Calls `visit` with the shape, which has only its class, the author's key, whether it is adjudication, and the
/// packed geometry.
void forShapes(StudyDatabase& database, SlideId slide, const auto& wanted, const auto& visit) {
    SQLite::Statement row = database.query(
        "SELECT class, author, adjudication, geometry FROM shape WHERE slide = ? AND geometry IS NOT NULL "
        "ORDER BY position",
        slide);
    std::map<std::string, bool> wantedClasses;
    while (row.executeStep()) {
        const Annotation shape{.className = row.getColumn(0).getString()};
        const bool adjudication = row.getColumn(2).getInt() != 0;
        const auto [entry, added] = wantedClasses.try_emplace(shape.className);
        entry->second = added ? wanted(shape) : entry->second;
        if (adjudication || entry->second) {
            visit(shape, row.getColumn(1).getString(), adjudication, row.getColumn(3).getString());
        }
    }
}

SlideAreas areasOf(StudyDatabase& database, SlideId slide, const auto& wanted) {
    SlideAreas areas;
    forShapes(database, slide, wanted,
              [&](const Annotation& shape, const std::string& author, bool adjudication, const std::string& geometry) {
                  if (Polygons polygons = unpackGeometry(geometry).polygons; !polygons.empty()) {
                      (adjudication ? areas.adjudication : areas.byRater[author])
                          .push_back({.className = standardNameOf(shape), .polygons = std::move(polygons)});
                  }
              });
    return areas;
}

bool hasArea(const std::string& geometry) try {
    return !unpackGeometry(geometry).polygons.empty();
} catch (const InputError&) {
    // One damaged shape must not keep the whole study from opening. Reading its slide's shapes says what is wrong.
    return true;
}

/// A slide's area that may steer an analysis.
struct Outline {
    /// Tumor, Control, Exclude or, in the adjudication, Other.
    std::string className;
    std::string author;
    bool adjudication = false;
    /// The author reads this slide in a round.
    bool byReader = false;
    std::string geometry;
    std::string digest;
};

std::vector<Outline> outlinesOn(StudyDatabase& database, SlideId slide) {
    std::set<std::string> readers;
    SQLite::Statement row =
        database.query("SELECT rater FROM round_rater JOIN round_slide USING (round) WHERE slide = ?", slide);
    while (row.executeStep()) {
        readers.insert(row.getColumn(0).getString());
    }
    std::vector<Outline> outlines;
    forShapes(database, slide, steersAnalysis,
              [&](const Annotation& shape, const std::string& author, bool adjudication, const std::string& geometry) {
                  if ((!adjudication || steersAnalysis(shape) || isClass(shape, "Other")) && hasArea(geometry)) {
                      const std::string content = sha256(classKey(shape.className) + '\n' + geometry);
                      outlines.push_back({.className = standardNameOf(shape),
                                          .author = author,
                                          .adjudication = adjudication,
                                          .byReader = readers.contains(author),
                                          .geometry = geometry,
                                          .digest = adjudication ? content : sha256(content + author)});
                  }
              });
    return outlines;
}

/// Those that a run by `rater` heeds. Their own Tumor replaces the others'. A reader's shapes must not steer the model
/// that the reader is compared with, but anyone's Control counts, since scoring one is the worse mistake.
std::vector<const Outline*> heededBy(const std::vector<Outline>& outlines, const std::string& rater) {
    const bool ownTumor = std::ranges::any_of(outlines, [&](const Outline& outline) {
        return !outline.adjudication && outline.author == rater && outline.className == "Tumor";
    });
    std::vector<const Outline*> heeded;
    for (const Outline& outline : outlines) {
        if (outline.adjudication || outline.author == rater || outline.className == "Control" ||
            (!outline.byReader && (!ownTumor || outline.className != "Tumor"))) {
            heeded.push_back(&outline);
        }
    }
    if (std::ranges::all_of(heeded, [](const Outline* outline) { return outline->className == "Other"; })) {
        heeded.clear();
    }
    return heeded;
}

std::string digestOf(const std::vector<const Outline*>& outlines) {
    std::multiset<std::string_view> parts;
    for (const Outline* outline : outlines) {
        parts.insert(outline->digest);
    }
    std::string all;
    for (const std::string_view part : parts) {
        all += part;
    }
    return all.empty() ? "" : sha256(all);
}

const OutlineDigests& digestsOf(StudyDatabase& database, SlideId slide, std::int64_t shapeEdits) {
    SQLite::Statement readers =
        database.query("SELECT count(*) FROM round_rater JOIN round_slide USING (round) WHERE slide = ?", slide);
    readers.executeStep();
    // Both only ever grow.
    const std::int64_t edits = shapeEdits + readers.getColumn(0).getInt64();
    OutlineDigests& cached = database.scoreCache().outlines[slide];
    if (cached.edits == edits) {
        return cached;
    }
    const std::vector<Outline> outlines = outlinesOn(database, slide);
    OutlineDigests digests{.edits = edits, .everyone = digestOf(heededBy(outlines, ""))};
    for (const Outline& outline : outlines) {
        if (!digests.byRater.contains(outline.author)) {
            digests.byRater[outline.author] = digestOf(heededBy(outlines, outline.author));
        }
        digests.hasTumor |= outline.className == "Tumor";
    }
    return cached = std::move(digests);
}

const OutlineDigests& digestsOf(StudyDatabase& database, SlideId slide) {
    SQLite::Statement edits = database.query("SELECT sum(length(history)) FROM shape WHERE slide = ?", slide);
    edits.executeStep();
    return digestsOf(database, slide, edits.getColumn(0).getInt64());
}

/// Tumour is what all who outlined it agree on, and one rater is enough to keep something out. The adjudication
/// overrules both.
Shapes consensusOf(const std::vector<const Outline*>& outlines) {
    std::map<std::string, Shapes> tumorByRater;
    Shapes drawn;
    Shapes adjudication;
    for (const Outline* outline : outlines) {
        const Annotation shape{.className = outline->className, .polygons = unpackGeometry(outline->geometry).polygons};
        (outline->adjudication ? adjudication : drawn).push_back(shape);
        if (!outline->adjudication && outline->className == "Tumor") {
            tumorByRater[outline->author].push_back(shape);
        }
    }
    const Region outlined = Region::ofClass(drawn, "Tumor");
    const Region decided = Region::ofClass(adjudication, "Tumor");
    Region tumor = outlined;
    for (const auto& [rater, shapes] : tumorByRater) {
        tumor = tumorByRater.size() > 1 ? tumor.intersected(Region::ofClass(shapes, "Tumor")) : tumor;
    }
    tumor = tumor.subtracted(Region::ofClass(adjudication, "Other")).united(decided);
    Shapes consensus;
    const auto add = [&](const char* name, const Region& region) {
        if (!region.empty()) {
            consensus.push_back({.className = name, .polygons = region.polygons()});
        }
    };
    add("Tumor", tumor);
    if (tumor.empty()) {
        // Where they agree on none, none is analysed. With no Tumor outline, a job would take the whole slide.
        add("Tumor", outlined);
        add("Exclude", outlined);
    }
    for (const char* name : {"Control", "Exclude"}) {
        add(name, Region::ofClass(drawn, name).subtracted(decided).united(Region::ofClass(adjudication, name)));
    }
    return consensus;
}

/// By the name for the table's rater column. Those who only kept something out have no say in what is agreed.
std::map<std::string, Shapes> trainingShapes(StudyDatabase& database, SlideId slide, Method method) {
    const auto taught = [&](const Annotation& shape) { return teaches(shape, method); };
    SlideAreas areas =
        areasOf(database, slide, [&](const Annotation& shape) { return taught(shape) || keepsOut(shape); });
    std::vector<RaterAnnotations> raters;
    Shapes keptOut;
    for (auto& [key, shapes] : areas.byRater) {
        if (std::ranges::any_of(shapes, taught)) {
            SQLite::Statement name = database.query("SELECT name FROM rater WHERE key = ?", key);
            name.executeStep();
            raters.push_back({.rater = name.getColumn(0).getString(), .annotations = std::move(shapes)});
        } else {
            std::ranges::move(shapes, std::back_inserter(keptOut));
        }
    }
    if (raters.empty() && std::ranges::none_of(areas.adjudication, taught)) {
        return {};
    }
    raters.resize(std::max<std::size_t>(raters.size(), 1));
    std::ranges::move(keptOut, std::back_inserter(raters.front().annotations));
    std::map<std::string, Shapes> files;
    if (areas.adjudication.empty()) {
        for (RaterAnnotations& rater : raters) {
            files[rater.rater] = std::move(rater.annotations);
        }
        return files;
    }
    Shapes& agreed = files["consensus"] =
        consensusAnnotations(concordanceOf(raters, AgreementRule::Unanimous, areas.adjudication));
    for (Annotation& shape : agreed) {
        shape.id.clear();
    }
    return files;
}

}  // namespace

const std::string& OutlineDigests::forRater(const std::string& key) const {
    const auto own = byRater.find(key);
    return own != byRater.end() ? own->second : everyone;
}

void recordOutlines(StudyDatabase& database, SlideId slide, const Result& result) {
    const std::string rater = actingRater(database).key;
    const bool issued = database.execute(
        "INSERT INTO result_outlines SELECT ?1, rater_key, digest FROM issued_outlines "
        "WHERE slide = ?2 AND task = ?3 AND sha256 = ?4 ORDER BY rater_key = ?5 DESC, rowid DESC LIMIT 1",
        result.id, slide, result.method, result.regionsHash, rater);
    if (!result.regionsHash.empty()) {
        return;  // If the study did not issue the file, it is the user's own, and the study's shapes have no say.
    }
    // Nothing tells one run without outlines from the next, so an issue of none serves only once.
    database.execute("DELETE FROM issued_outlines WHERE slide = ? AND task = ? AND sha256 = ''", slide, result.method);
    if (!issued) {
        database.execute("INSERT INTO result_outlines VALUES (?, ?, ?)", result.id, rater,
                         digestsOf(database, slide).forRater(rater));
    }
}

void recordOutlinesOfOlderResults(StudyDatabase& database) {
    SQLite::Statement row = database.query(
        "SELECT id, slide FROM result WHERE CASE WHEN json_valid(json) THEN json ->> 'regions_sha256' = '' END");
    while (row.executeStep()) {
        database.execute("INSERT INTO result_outlines VALUES (?, '', ?)", row.getColumn(0).getString(),
                         digestsOf(database, row.getColumn(1).getInt64()).everyone);
    }
}

std::vector<std::string> resultsWithChangedOutlines(StudyDatabase& database) {
    std::vector<std::string> changed;
    SQLite::Statement row = database.query(
        "SELECT result.id, slide, edits, rater_key, digest FROM "
        "(SELECT slide, sum(length(history)) AS edits FROM shape GROUP BY slide) "
        "JOIN result USING (slide) JOIN result_outlines ON result_outlines.result = result.id");
    while (row.executeStep()) {
        const OutlineDigests& now = digestsOf(database, row.getColumn(1).getInt64(), row.getColumn(2).getInt64());
        if (now.forRater(row.getColumn(3).getString()) != row.getColumn(4).getString()) {
            changed.push_back(row.getColumn(0).getString());
        }
    }
    return changed;
}

OutlineStore Study::outlines() const {
    return OutlineStore(*database_);
}

SlideOutlines OutlineStore::of(SlideId slide) const {
    return database_->read([&] {
        const std::string rater = raterOn(*database_, slide).key;
        const OutlineDigests& digests = digestsOf(*database_, slide);
        SlideOutlines outlines{.revision = digests.everyone};
        for (const auto& [author, digest] : digests.byRater) {
            outlines.revision += digest;
        }
        if (digests.hasTumor) {
            const std::vector<Outline> all = outlinesOn(*database_, slide);
            outlines.hasTumor = std::ranges::contains(heededBy(all, rater), "Tumor", &Outline::className);
        }
        return outlines;
    });
}

std::vector<SlideInput> OutlineStore::inputsFor(const std::vector<SlideId>& slides, Method method, const Path& folder) {
    const std::string rater = database_->read([&] { return actingRater(*database_).key; });
    std::vector<SlideInput> inputs;
    std::vector<std::pair<std::string, std::string>> hashesAndDigests;
    for (const SlideId slide : slides) {
        SlideInput& input = inputs.emplace_back();
        std::string digest;
        const std::vector<Outline> outlines = database_->read([&] {
            input = slideInput(*database_, slide);
            digest = digestsOf(*database_, slide).forRater(rater);
            return outlinesOn(*database_, slide);
        });
        if (const Shapes shapes = consensusOf(heededBy(outlines, rater)); !shapes.empty()) {
            input.regions =
                std::filesystem::absolute(folder) / std::format("outlines-{}.geojson", digest.substr(0, 16));
            writeAnnotations(input.regions, shapes);
        }
        hashesAndDigests.emplace_back(input.regions.empty() ? "" : sha256(readFile(input.regions, largestFile)),
                                      digest);
    }
    if (!database_->isReadOnly()) {
        database_->write([&] {
            for (std::size_t index = 0; index < slides.size(); ++index) {
                database_->execute("INSERT OR REPLACE INTO issued_outlines VALUES (?, ?, ?, ?, ?)", slides[index],
                                   method, hashesAndDigests[index].first, rater, hashesAndDigests[index].second);
            }
        });
    }
    return inputs;
}

std::vector<OutlinedSlide> OutlineStore::outlinedSlides(Method method) const {
    return database_->read([&] {
        std::map<SlideId, std::pair<std::set<std::string>, std::set<std::string>>> found;
        SQLite::Statement row = database_->query(
            "SELECT DISTINCT slide, name, class FROM shape JOIN rater ON key = author WHERE geometry IS NOT NULL");
        while (row.executeStep()) {
            if (const Annotation shape{.className = row.getColumn(2).getString()}; teaches(shape, method)) {
                auto& [raters, classes] = found[row.getColumn(0).getInt64()];
                raters.insert(row.getColumn(1).getString());
                classes.insert(canonicalClassName(shape.className));
            }
        }
        std::vector<OutlinedSlide> slides;
        for (const auto& [slide, drawn] : found) {
            OutlinedSlide& outlined =
                slides.emplace_back(OutlinedSlide{.slide = slide, .raters = {drawn.first.begin(), drawn.first.end()}});
            for (const std::string_view name : standardClasses()) {
                if (drawn.second.contains(std::string(name))) {
                    outlined.classes.emplace_back(name);
                }
            }
        }
        return slides;
    });
}

Path OutlineStore::writeTrainingTable(const std::vector<TrainingSlide>& slides, const Path& folder,
                                      Method method) const {
    std::string table = csvLine({"patient", "slide", "role", "annotations", "rater", "mpp"});
    for (const auto& [slide, role] : slides) {
        SlideInput input;
        std::string patient;
        const std::map<std::string, Shapes> files = database_->read([&] {
            input = slideInput(*database_, slide);
            patient = patientOf(*database_, slide);
            return role == TrainingRole::Unlabelled ? std::map<std::string, Shapes>{{"", {}}}
                                                    : trainingShapes(*database_, slide, method);
        });
        if (files.empty()) {
            throw InputError("{}: it has no outlined area to train on", input.path.filename().string());
        }
        int number = 0;
        for (const auto& [rater, shapes] : files) {
            const std::string name =
                role == TrainingRole::Unlabelled ? "" : std::format("slide-{}-{}.geojson", slide, ++number);
            if (!name.empty()) {
                writeAnnotations(folder / name, shapes);
            }
            table +=
                csvLine({patient.empty() ? std::format("{} (slide {})", input.path.stem().string(), slide) : patient,
                         input.path.string(),
                         std::array{"train", "validation", "unlabelled"}.at(static_cast<std::size_t>(role)), name,
                         rater, input.mpp ? std::format("{}", input.mpp->value) : ""});
        }
    }
    writeFile(folder / "training.csv", table);
    return folder / "training.csv";
}

}  // namespace immunoslide
