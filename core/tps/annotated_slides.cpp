#include "core/tps/annotated_slides.h"

#include <algorithm>
#include <map>

#include "core/annotation/annotation_file.h"
#include "core/annotation/concordance.h"
#include "core/base/text.h"
#include "core/model/model_card.h"
#include "core/patches/specimen.h"
#include "core/table/table.h"

namespace immunoslide {
namespace {

using ClassRegions = std::array<Region, regionClassCount>;

struct SlideRows {
    AnnotatedSlide annotated;
    std::string patient;
    std::string role;
    std::map<std::string, std::vector<Annotation>> byRater;
};

ClassRegions agreedRegions(std::map<std::string, std::vector<Annotation>>& byRater) {
    std::vector<RaterAnnotations> raters;
    raters.reserve(byRater.size());
    for (auto& [rater, annotations] : byRater) {
        raters.push_back({.rater = rater, .annotations = std::move(annotations)});
    }
    ClassRegions regions;
    for (const ClassConcordance& summary : concordanceOf(raters).classes) {
        for (std::size_t index = 0; index < regions.size(); ++index) {
            if (summary.className == nameOf(static_cast<RegionClass>(index))) {
                regions.at(index) = Region::of(summary.agreed);
            }
        }
    }
    return regions;
}

bool bearsOnTraining(const Annotation& annotation) {
    return annotation.className == "Exclude" || std::ranges::count(classesOf(Method::Tps), annotation.className) > 0;
}

class TableReader {
public:
    TableReader(const Path& file, std::optional<MicronsPerPixel> mpp, MicronsPerPixel needed)
        : table_(Table::read(file, {"patient", "slide", "role", "annotations"})), mpp_(mpp), needed_(needed) {}

    AnnotatedSlides read() {
        for (std::size_t row = 0; row < table_.rowCount(); ++row) {
            const std::optional<double> ownMpp = table_.number(row, "mpp");
            try {
                readRow(row, ownMpp ? MicronsPerPixel{*ownMpp} : mpp_);
            } catch (const InputError& error) {
                throw InputError("{}: {}", table_.place(row), error.what());
            }
        }
        for (auto& [fingerprint, rows] : slides_) {
            rows.annotated.agreed = agreedRegions(rows.byRater);
            (rows.role == "train" ? result_.training : result_.validation).push_back(std::move(rows.annotated));
        }
        return std::move(result_);
    }

private:
    void readRow(std::size_t row, std::optional<MicronsPerPixel> mpp) {
        const std::string role = folded(table_.text(row, "role"));
        if (role == "unlabelled" || role == "unlabeled") {
            return;
        }
        if (role != "train" && role != "validation") {
            throw InputError("the role \"{}\" is not train, validation or unlabelled", table_.text(row, "role"));
        }
        for (const char* column : {"patient", "slide", "annotations"}) {
            if (table_.text(row, column).empty()) {
                throw InputError("\"{}\" is empty", column);
            }
        }
        const std::string patient = table_.text(row, "patient");
        if (roles_.try_emplace(patient, role).first->second != role) {
            throw InputError("patient \"{}\" is in both training and validation", patient);
        }
        auto slide = std::make_unique<Slide>(table_.file(row, "slide"));
        const PixelSize pixelSize = pixelSizeFor(*slide, mpp, needed_);
        SlideRows& rows = slides_[slide->info().fingerprint];
        if (!rows.annotated.slide) {
            rows = {.annotated = {.slide = std::move(slide), .pixelSize = pixelSize}, .patient = patient, .role = role};
        }
        if (rows.patient != patient) {
            throw InputError("this slide is also listed under patient \"{}\"", rows.patient);
        }
        if (rows.annotated.pixelSize.mean() != pixelSize.mean()) {
            throw InputError("this slide has another pixel size in an earlier row");
        }
        const std::string rater = folded(table_.text(row, "rater"));
        if (!rows.byRater.empty() && (rater.empty() || rows.byRater.contains(""))) {
            throw InputError("this slide has several rows, so each needs its \"rater\"");
        }
        readShapes(table_.file(row, "annotations"), rows.annotated.slide->info(), rows.byRater[rater]);
    }

    void readShapes(const Path& path, const SlideInfo& slide, std::vector<Annotation>& shapes) {
        AnnotationFile file = readAnnotations(path, {.slide = slide});
        for (Annotation& annotation : file.annotations) {
            if (bearsOnTraining(annotation)) {
                shapes.push_back(std::move(annotation));
            } else {
                result_.ignoredClasses.insert(annotation.className.empty() ? "(no class)" : annotation.className);
            }
        }
        for (const ImportRemark& remark : file.remarks) {
            result_.remarks.push_back(std::format("{}: {}", path.filename().string(), remark.text()));
        }
    }

    Table table_;
    std::optional<MicronsPerPixel> mpp_;
    MicronsPerPixel needed_;
    std::map<std::string, std::string> roles_;
    std::map<std::string, SlideRows> slides_;
    AnnotatedSlides result_;
};

}  // namespace

AnnotatedSlides readAnnotatedSlides(const Path& table, std::optional<MicronsPerPixel> mpp, MicronsPerPixel needed) {
    return TableReader(table, mpp, needed).read();
}

}  // namespace immunoslide
