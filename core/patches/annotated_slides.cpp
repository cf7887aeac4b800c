#include "core/patches/annotated_slides.h"

#include <algorithm>

#include "core/annotation/annotation_file.h"
#include "core/annotation/concordance.h"
#include "core/base/text.h"
#include "core/model/sha256.h"
#include "core/patches/specimen.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

enum class Role : std::uint8_t { Training, Validation, Unlabelled };

struct SlideRows {
    AnnotatedSlide annotated;
    Role role = Role::Unlabelled;
    /// Only the raters who gave a file.
    std::map<std::string, std::vector<Annotation>> byRater;
};

class TableReader {
public:
    TableReader(const Path& file, std::optional<MicronsPerPixel> mpp, MicronsPerPixel needed, const ClassNames& classes)
        : table_(Table::read(file, {"patient", "slide", "annotations"})),
          mpp_(mpp),
          needed_(needed),
          classes_(classes) {}

    AnnotatedSlides read() {
        for (std::size_t row = 0; row < table_.rowCount(); ++row) {
            result_.rolesStated = result_.rolesStated || !table_.text(row, "role").empty();
        }
        for (std::size_t row = 0; row < table_.rowCount(); ++row) {
            const std::optional<double> ownMpp = table_.number(row, "mpp");
            const std::optional<double> tps = table_.number(row, "tps");
            try {
                readRow(row, ownMpp ? MicronsPerPixel{*ownMpp} : mpp_, tps);
            } catch (const InputError& error) {
                throw InputError("{}: {}", table_.place(row), error.what());
            }
        }
        for (auto& [fingerprint, rows] : slides_) {
            findAgreement(rows);
            auto& group = rows.role == Role::Training     ? result_.training
                          : rows.role == Role::Validation ? result_.validation
                                                          : result_.unlabelled;
            group.push_back(std::move(rows.annotated));
        }
        return std::move(result_);
    }

private:
    [[nodiscard]] Role roleOf(std::size_t row) const {
        const std::string role = folded(table_.text(row, "role"));
        if (role == "train" || role == "training" || !result_.rolesStated) {
            return Role::Training;
        }
        if (role == "unlabelled" || role == "unlabeled") {
            return Role::Unlabelled;
        }
        if (role != "validation") {
            throw InputError("the role \"{}\" is not train, validation or unlabelled", table_.text(row, "role"));
        }
        return Role::Validation;
    }

    void readRow(std::size_t row, std::optional<MicronsPerPixel> mpp, std::optional<double> tps) {
        const Role role = roleOf(row);
        const bool needsOutlines = role == Role::Training || (role == Role::Validation && !tps);
        for (const std::string_view column : {"patient", "slide", "annotations"}) {
            if (table_.text(row, column).empty() && (column != "annotations" || needsOutlines)) {
                throw InputError("\"{}\" is empty", column);
            }
        }
        if (tps && (*tps < 0 || *tps > 100)) {
            throw InputError("a TPS of {} is not from 0 to 100", *tps);
        }
        SlideRows& rows = slideOf(row, role, mpp);
        const std::string rater = table_.text(row, "rater");
        auto& raters = rows.annotated.raters;
        std::vector<Annotation> shapes;
        const bool outlined = !table_.text(row, "annotations").empty();
        if (outlined) {
            shapes = readShapes(table_.file(row, "annotations"), rows.annotated);
        }
        result_.digest += std::format("{} {} {} {};", rows.annotated.slide->info().fingerprint, static_cast<int>(role),
                                      rows.annotated.pixelSize.mean().value, folded(rater));
        if (role == Role::Unlabelled) {
            return;
        }
        if (!raters.empty() && (rater.empty() || raters.contains(""))) {
            throw InputError("this slide has several rows, so each needs its \"rater\"");
        }
        const std::string& name = spellings_.try_emplace(folded(rater), rater).first->second;
        std::optional<double>& score = raters[name].tps;
        if (score && tps && score != tps) {
            throw InputError("this rater gave the slide another TPS in an earlier row");
        }
        score = tps ? tps : score;
        if (outlined) {
            std::ranges::move(shapes, std::back_inserter(rows.byRater[name]));
        }
    }

    SlideRows& slideOf(std::size_t row, Role role, std::optional<MicronsPerPixel> mpp) {
        const std::string patient = table_.text(row, "patient");
        // Unlabelled tissue is trained on too.
        const bool validates = role == Role::Validation;
        if (validates_.try_emplace(folded(patient), validates).first->second != validates) {
            throw InputError("patient \"{}\" is in both training and validation", patient);
        }
        auto slide = std::make_unique<Slide>(table_.file(row, "slide"));
        const PixelSize pixelSize = pixelSizeFor(*slide, mpp, needed_);
        SlideRows& rows = slides_[slide->info().fingerprint];
        if (!rows.annotated.slide) {
            rows.annotated = {.slide = std::move(slide), .pixelSize = pixelSize, .patient = patient};
        }
        if (folded(rows.annotated.patient) != folded(patient)) {
            throw InputError("this slide is also listed under patient \"{}\"", rows.annotated.patient);
        }
        if (rows.annotated.pixelSize.mean() != pixelSize.mean()) {
            throw InputError("this slide has another pixel size in an earlier row");
        }
        rows.role = std::min(rows.role, role);
        return rows;
    }

    /// The shapes that bear on training, each under the first name of its class.
    std::vector<Annotation> readShapes(const Path& path, AnnotatedSlide& slide) {
        AnnotationFile file = readAnnotations(path, {.slide = slide.slide->info()});
        result_.digest += sha256(readFile(path, 1024 * megabyte));
        for (Annotation& shape : file.annotations) {
            // QuPath's names for it.
            if (isClass(shape, "Ignore") || isClass(shape, "Ignore*")) {
                shape.className = "Exclude";
            }
        }
        ScoringOutlines& outlines = slide.outlines;
        outlines.tumor = outlines.tumor.united(Region::ofClass(file.annotations, "Tumor"));
        for (const char* name : {"Control", "Exclude"}) {
            outlines.excluded = outlines.excluded.united(Region::ofClass(file.annotations, name));
        }
        std::vector<Annotation> shapes;
        for (Annotation& shape : file.annotations) {
            const auto names = std::ranges::find_if(
                classes_, [&](const auto& own) { return std::ranges::contains(own, shape.className); });
            if (names != classes_.end()) {
                shape.className = names->front();
            } else if (shape.className != "Exclude") {
                result_.ignoredClasses.insert(shape.className.empty() ? "(no class)" : shape.className);
                continue;
            }
            shapes.push_back(std::move(shape));
        }
        for (const ImportRemark& remark : file.remarks) {
            result_.remarks.push_back(std::format("{}: {}", path.filename().string(), remark.text()));
        }
        return shapes;
    }

    void findAgreement(SlideRows& rows) const {
        AnnotatedSlide& slide = rows.annotated;
        std::vector<RaterAnnotations> raters;
        raters.reserve(rows.byRater.size());
        for (auto& [rater, shapes] : rows.byRater) {
            for (const std::vector<std::string>& names : classes_) {
                slide.raters.at(rater).drawn.push_back(Region::ofClass(shapes, names.front()));
            }
            raters.push_back({.rater = rater, .annotations = std::move(shapes)});
        }
        for (auto& [rater, opinion] : slide.raters) {
            opinion.drawn.resize(classes_.size());
        }
        const Concordance concordance = raters.empty() ? Concordance{} : concordanceOf(raters);
        for (const std::vector<std::string>& names : classes_) {
            const auto found = std::ranges::find(concordance.classes, names.front(), &ClassConcordance::className);
            slide.agreed.push_back(found == concordance.classes.end() ? Region() : Region::of(found->agreed));
        }
    }

    Table table_;
    std::optional<MicronsPerPixel> mpp_;
    MicronsPerPixel needed_;
    const ClassNames& classes_;
    /// By patient.
    std::map<std::string, bool> validates_;
    /// How each rater's name was first typed.
    std::map<std::string, std::string> spellings_;
    std::map<std::string, SlideRows> slides_;
    AnnotatedSlides result_;
};

}  // namespace

AnnotatedSlides readAnnotatedSlides(const Path& table, std::optional<MicronsPerPixel> mpp, MicronsPerPixel needed,
                                    const ClassNames& classes) {
    return TableReader(table, mpp, needed, classes).read();
}

}  // namespace immunoslide
