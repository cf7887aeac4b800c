// The `study` commands that show, correct and sign a slide's TPS.

#include <algorithm>
#include <memory>
#include <ranges>

#include "app/cli/application.h"
#include "app/cli/cohort_commands.h"
#include "app/cli/review_lookup.h"
#include "core/report/case_report.h"
#include "core/report/figure_file.h"
#include "core/spec/tps_text.h"
#include "core/study/score_store.h"
#include "core/tps/assay.h"
#include "core/tps/tps_scorer.h"

namespace immunoslide {
namespace {

constexpr const char* slideHelp = "Its name or path";
/// JSON has them all.
constexpr std::size_t mostFociAsText = 10;

/// One slide's TPS, and the corrections that a review carries on from.
struct SlideReview {
    SlideReview(const Study& study, const std::string& name) : contents(study.contents()) {
        requireSighted(contents);
        slide = &slideNamed(contents, name);
        const std::map<SlideId, SlideScores> all = tpsScores(contents);
        if (!all.contains(slide->id)) {
            throw InputError("{}: it has no PD-L1 result yet; run `study score`", slide->name);
        }
        scores = all.at(slide->id);
        if (scores.corrected != nullptr) {
            corrections = correctionsFromJsonText(scores.corrected->corrections);
        }
    }
    SlideReview(const SlideReview&) = delete;
    SlideReview& operator=(const SlideReview&) = delete;
    ~SlideReview() = default;

    [[nodiscard]] bool isStale() const { return immunoslide::isStale(*scores.raw, *slide); }

    /// The last corrections to another run on the slide, which do not apply to this one.
    [[nodiscard]] Corrections earlier() const {
        for (const CorrectedScore& score : contents.correctedScores | std::views::reverse) {
            if (score.slide == slide->id && score.resultId != scores.raw->id) {
                return correctionsFromJsonText(score.corrections);
            }
        }
        return {};
    }

    StudyContents contents;
    const StudySlide* slide = nullptr;
    SlideScores scores;
    Corrections corrections;
};

Json summaryOf(const StudySlide& slide, const SlideScores& scores, bool json) {
    const auto stageOutput = [&](const Result* result, bool stale) -> Json {
        if (result == nullptr) {
            return nullptr;
        }
        return json ? Json(*result) : Json(stale ? "Stale" : headline(*result));
    };
    const bool runIsStale = isStale(*scores.raw, slide);
    const auto figuresOf = [](const CorrectedScore* score) { return score != nullptr ? &score->result : nullptr; };
    const Result& counting = scores.counting();
    Json summary{{"name", slide.name},
                 {"patient", slide.patient},
                 {"result", scores.stale ? "Stale" : headline(counting)},
                 {"stage", nameOf(scores.stage())},
                 {"raw", stageOutput(scores.raw, runIsStale)},
                 {"corrected", stageOutput(figuresOf(scores.corrected), runIsStale)},
                 {"signed", stageOutput(figuresOf(scores.signedScore), false)},
                 {"signer", scores.signedScore != nullptr ? Json(scores.signedScore->rater) : Json()},
                 {"method", counting.tpsMethod.value_or(TpsMethod::RegionNetwork)},
                 {"model_name", counting.model.name + (counting.model.demo ? " (demo model)" : "")},
                 {"synthetic", slide.synthetic}};
    if (json) {
        summary.update({{"tps_percent", scores.stale ? Json() : orNull(counting.tps)}, {"stale", scores.stale}});
    }
    return summary;
}

Json piecesOf(const TpsScore& score, bool json) {
    Json pieces = Json::array();
    for (const TissuePiece& piece : score.pieces) {
        const Fragment& figures = piece.figures;
        Json entry = json ? Json(figures) : Json{{"tissue_mm2", figures.tissue}};
        entry.update(
            {{"name", pieces.size() + 1},
             {"at", std::format("{:.0f},{:.0f}", piece.anchor.x, piece.anchor.y)},
             {"tissue_group", piece.specks ? Json("specks") : Json(piece.group)},
             {"role", nameOf(piece.role)},
             {"tps", figures.tps ? formatTps(*figures.tps, assayOf(score.result).cutoffs) : "too little tumour"}});
        pieces.push_back(std::move(entry));
    }
    return pieces;
}

Json mapsOf(const TpsScore& score, bool json) {
    const bool counted = score.result.tpsMethod == TpsMethod::CellCount;
    Json output{{"fragments", piecesOf(score, json)},
                {"class_areas_mm2", nullptr},
                {"positive_foci", score.foci.size()},
                {"foci", Json::array()}};
    for (int index = 0; !counted && index < regionClassCount; ++index) {
        output["class_areas_mm2"][std::string(nameOf(static_cast<RegionClass>(index)))] =
            score.classAreas.at(static_cast<std::size_t>(index));
    }
    for (const PositiveFocus& focus :
         std::span(score.foci).first(json ? score.foci.size() : std::min(score.foci.size(), mostFociAsText))) {
        Json entry = counted ? Json{{"cells", focus.cells}} : Json{{"area_mm2", focus.area}};
        entry["bounds"] = focus.bounds;
        output["foci"].push_back(std::move(entry));
    }
    return output;
}

Json describeSlide(const Study& study, const std::string& name, bool json) {
    const SlideReview review(study, name);
    const Result& counting = review.scores.counting();
    const Assay assay = assayOf(counting);
    Json output = summaryOf(*review.slide, review.scores, json);
    output.update({{"assay", assay.name},
                   {"reason", counting.reason},
                   {"cell_count", review.scores.stale ? Json() : orNull(counting.cells)},
                   {"category", nullptr},
                   {"cutoffs", Json::array()},
                   {"corrections", describe(review.corrections)},
                   {"earlier_corrections", review.earlier().empty() ? Json() : Json(describe(review.earlier()))},
                   {"signatures", Json::array()},
                   {"notice", "Research use only"}});
    if (counting.tps && !review.scores.stale) {
        output["category"] = tpsCategory(*counting.tps, assay.cutoffs);
        for (const CutoffCall& call : cutoffCalls(*counting.tps, assay.cutoffs)) {
            output["cutoffs"].push_back({{"cutoff", call.cutoff}, {"reached", call.reached}, {"near", call.near}});
        }
    }
    for (const CorrectedScore& score : review.contents.correctedScores) {
        if (score.isSigned && score.slide == review.slide->id) {
            output["signatures"].push_back({{"name", score.rater},
                                            {"time", score.time},
                                            {"result", headline(score.result)},
                                            {"note", correctionsFromJsonText(score.corrections).note}});
        }
    }
    if (const std::vector<Layer> layers = study.layers(review.scores.raw->id);
        !review.isStale() && TpsScorer::canScore(layers)) {
        output.update(mapsOf(TpsScorer(*review.scores.raw, layers).review(review.corrections), json));
    }
    return output;
}

void addShowCommand(StudyCommands& commands) {
    const auto name = std::make_shared<std::string>();
    commands
        .add("tps", "Show each slide's raw, corrected and signed TPS, or one slide's fragments and foci",
             [name](Study& study, Invocation& invocation) {
                 if (!name->empty()) {
                     return describeSlide(study, *name, invocation.json);
                 }
                 const StudyContents contents = study.contents();
                 requireSighted(contents);
                 Json slides = Json::array();
                 for (const auto& [slide, scores] : tpsScores(contents)) {
                     slides.push_back(summaryOf(*findSlide(contents, slide), scores, invocation.json));
                 }
                 return Json{{"slides", slides}, {"notice", "Research use only"}};
             })
        ->add_option("slide", *name, slideHelp);
}

struct CorrectionRequest {
    std::string slide;
    std::map<PieceRole, std::vector<std::size_t>> marks;
    Path regions;
    std::string assay;
    std::optional<double> threshold;
    bool reset = false;
    bool carryOver = false;
};

void markPieces(const Study& study, const CorrectionRequest& request, SlideReview& review) {
    std::map<std::size_t, PieceRole> roles;
    for (const auto& [role, numbers] : request.marks) {
        for (const std::size_t number : numbers) {
            if (roles.try_emplace(number, role).first->second != role) {
                throw InputError("Fragment {} is given two roles", number);
            }
        }
    }
    if (roles.empty()) {
        return;
    }
    const TpsScorer scorer(*review.scores.raw, study.layers(review.scores.raw->id));
    const std::size_t pieces = scorer.score().pieces.size();
    for (const auto& [number, role] : roles) {
        if (number < 1 || number > pieces) {
            throw InputError("{}: it has no fragment {}; `study tps` lists its {}", review.slide->name, number, pieces);
        }
        scorer.mark(review.corrections, number - 1, role);
    }
}

Json correct(Study& study, const CorrectionRequest& request, bool json) {
    SlideReview review(study, request.slide);
    Corrections& corrections = review.corrections;
    if (review.isStale()) {
        throw InputError("{}: its outlines or pixel size have changed since this result; run `study score` first",
                         review.slide->name);
    }
    if (request.carryOver && review.earlier().empty()) {
        throw InputError("{}: no earlier run on it has corrections", review.slide->name);
    }
    if (request.reset || request.carryOver) {
        corrections = request.carryOver ? review.earlier() : Corrections();
    }
    markPieces(study, request, review);
    if (!request.regions.empty()) {
        for (const RegionEdit& edit : readRegionEdits(request.regions, Slide(review.slide->path).info())) {
            std::erase(corrections.edits, edit);
            corrections.edits.push_back(edit);
        }
    }
    if (!request.assay.empty()) {
        corrections.assay = loadAssay(request.assay);
    }
    corrections.threshold = request.threshold ? request.threshold : corrections.threshold;
    study.scores().correct(review.scores.raw->id, corrections);
    return describeSlide(study, request.slide, json);
}

void addCorrectCommand(StudyCommands& commands) {
    const auto request = std::make_shared<CorrectionRequest>();
    CLI::App* command = commands.add(
        "correct", "Mark a slide's fragments, exclude or reclassify regions, or move the threshold",
        [request](Study& study, Invocation& invocation) { return correct(study, *request, invocation.json); });
    command->add_option("slide", request->slide, slideHelp)->required();
    CLI::App* what =
        command->add_option_group("What to correct", "They add to the corrections so far")->require_option(1, 0);
    for (const PieceRole role : {PieceRole::Patient, PieceRole::Control, PieceRole::Ignore, PieceRole::Unmarked}) {
        what->add_option(std::format("--{}", nameOf(role)), request->marks[role],
                         "Fragments' numbers, as `study tps` lists them, with commas between")
            ->delimiter(',');
    }
    what->add_option("--regions", request->regions,
                     "An annotation file: Exclude, Control, or classes such as TC- and Stroma");
    what->add_option("--threshold", request->threshold,
                     "The membrane's DAB density from which a counted cell is positive")
        ->check(decimalBetween(0.001, 3));
    what->add_option("--assay", request->assay, "An assay profile's name or file");
    what->add_flag("--reset", request->reset, "First drop the corrections so far");
    what->add_flag("--carry-over", request->carryOver, "Start from the corrections to the slide's earlier run")
        ->excludes("--reset");
}

void addSignCommand(StudyCommands& commands) {
    const auto name = std::make_shared<std::string>();
    const auto note = std::make_shared<std::string>();
    CLI::App* command = commands.add("sign", "Sign a slide's TPS as corrected, under your name",
                                     [=](Study& study, Invocation& invocation) {
                                         SlideReview review(study, *name);
                                         review.corrections.note = *note;
                                         study.scores().sign(review.scores.raw->id, review.corrections);
                                         return describeSlide(study, *name, invocation.json);
                                     });
    command->add_option("slide", *name, slideHelp)->required();
    command->add_option("--note", *note, "A comment; to amend a signed score, the reason");
}

void addCaseReportCommand(StudyCommands& commands) {
    const auto name = std::make_shared<std::string>();
    const auto out = std::make_shared<Path>();
    CLI::App* command =
        commands.add("case-report", "Write a one-page PDF of a slide's TPS", [=](Study& study, Invocation&) {
            const SlideReview review(study, *name);
            requireOtherThan(review.contents, *out);
            const CaseReport report = caseReportOf(study, review.slide->id);
            Application::startDrawing();
            writeCaseReport(*out, report);
            return Json{{"file", *out}, {"stage", nameOf(review.scores.stage())}};
        });
    command->add_option("slide", *name, slideHelp)->required();
    command->add_option("-o,--out", *out, "The PDF")->required();
}

}  // namespace

void addSignoutCommands(StudyCommands& study) {
    addShowCommand(study);
    addCorrectCommand(study);
    addSignCommand(study);
    addCaseReportCommand(study);
}

}  // namespace immunoslide
