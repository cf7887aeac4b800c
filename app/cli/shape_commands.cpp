// The `shapes` commands, which move a study's annotations in and out of files.

#include <algorithm>
#include <iterator>
#include <memory>
#include <set>

#include "app/cli/acting_rater.h"
#include "app/cli/commands.h"
#include "app/cli/review_lookup.h"
#include "core/annotation/annotation_file.h"
#include "core/annotation/concordance.h"
#include "core/base/random.h"
#include "core/study/study.h"
#include "core/table/csv_writer.h"

namespace immunoslide {
namespace {

struct ShapeRequest {
    Path study;
    std::string slide;
    std::string rater;
    Path file;
    bool adjudication = false;
    bool agreed = false;
    bool majority = false;
    std::vector<std::string> validation;
    std::uint64_t seed = 1;
};

SlideInfo infoOf(const StudyContents& contents, const StudySlide& slide) try {
    SlideInfo info = Slide(slide.path).info();
    if (info.fingerprint != slide.fingerprint) {
        throw InputError("{}: this is no longer the slide that was added", slide.path.string());
    }
    return info;
} catch (const InputError&) {
    if (contents.blinded) {
        throw InputError("{}: the slide does not open; relink it", slide.name);
    }
    throw;
}

void requireNew(const Path& path) {
    if (std::filesystem::exists(path)) {
        throw InputError("{}: this already exists, and will not be replaced", path.string());
    }
}

void writeShapes(const Path& file, const std::vector<Annotation>& shapes, const StudyContents& contents,
                 const StudySlide& slide) {
    writeAnnotations(file, shapes,
                     {.slide = infoOf(contents, slide), .notice = slide.synthetic ? "Synthetic slide" : ""});
}

std::vector<Annotation> agreedShapes(const SlideAnnotations& drawn, bool majority) {
    std::vector<RaterAnnotations> raters;
    raters.reserve(drawn.byAuthor.size());
    for (const auto& [author, shapes] : drawn.byAuthor) {
        raters.push_back({.rater = author, .annotations = shapes});
    }
    raters = ratersAmong(std::move(raters));
    // One rater agrees with no one.
    raters.resize(std::max<std::size_t>(raters.size(), 2));
    return consensusAnnotations(
        concordanceOf(raters, majority ? AgreementRule::Majority : AgreementRule::Unanimous, drawn.adjudication));
}

Json listShapes(const ShapeRequest& /*request*/, const Study& study) {
    const StudyContents contents = study.contents();
    Json layers = Json::array();
    for (const StudySlide& slide : contents.slides) {
        const SlideAnnotations drawn = study.annotations().of(slide.id);
        for (const auto& [author, shapes] : drawn.byAuthor) {
            layers.push_back({{"name", slide.name}, {"rater", author}, {"shapes", shapes.size()}});
        }
        if (!drawn.adjudication.empty()) {
            layers.push_back(
                {{"name", slide.name}, {"rater", "(adjudication)"}, {"shapes", drawn.adjudication.size()}});
        }
    }
    return {{"as", contents.rater}, {"blinded", contents.blinded}, {"layers", layers}};
}

Json importShapes(const ShapeRequest& request, const Study& study) {
    const StudyContents contents = study.contents();
    const StudySlide& slide = slideNamed(contents, request.slide);
    const AnnotationFile file = readAnnotations(request.file, {.slide = infoOf(contents, slide)});
    const ShapeImport counts =
        study.annotations().import(slide.id, request.rater, file.annotations, request.file.filename().string());
    Json remarks = Json::array();
    for (const ImportRemark& remark : file.remarks) {
        remarks.push_back({{"remark", remark.text()}});
    }
    return {{"slide", slide.name},
            {"rater", request.rater.empty() ? contents.rater : request.rater},
            {"added", counts.added.size()},
            {"already_there", counts.alreadyThere},
            {"remarks", remarks}};
}

Json exportShapes(const ShapeRequest& request, const Study& study) {
    requireNew(request.file);
    const StudyContents contents = study.contents();
    const StudySlide& slide = slideNamed(contents, request.slide);
    const SlideAnnotations drawn = study.annotations().of(slide.id);
    std::vector<Annotation> shapes;
    if (request.agreed || request.adjudication) {
        shapes = request.agreed ? agreedShapes(drawn, request.majority) : drawn.adjudication;
    } else {
        for (const auto& [author, own] : drawn.byAuthor) {
            if (request.rater.empty() || sameRater(author, request.rater)) {
                std::ranges::copy(own, std::back_inserter(shapes));
            }
        }
    }
    if (shapes.empty()) {
        throw InputError("{}: there are no such shapes that {} may see", slide.name, drawn.rater);
    }
    // Two raters who imported the same shape have the same id for it.
    for (std::set<std::string> ids; Annotation& shape : shapes) {
        shape.id = ids.insert(shape.id).second ? shape.id : newAnnotationId();
    }
    writeShapes(request.file, shapes, contents, slide);
    return {{"file", request.file}, {"shapes", shapes.size()}};
}

/// A seeded fifth of the patients, unless they are named.
std::set<std::string> validationPatients(const ShapeRequest& request, const std::set<std::string>& patients) {
    for (const std::string& patient : request.validation) {
        if (!patients.contains(patient)) {
            throw InputError("Patient {} has no agreed regions to validate on", patient);
        }
    }
    std::vector<std::string> chosen = request.validation;
    if (chosen.empty() && patients.size() > 1) {
        chosen.assign(patients.begin(), patients.end());
        Random(request.seed).shuffle(chosen);
        chosen.resize((chosen.size() + 4) / 5);
    }
    return {chosen.begin(), chosen.end()};
}

Json exportTrainingSet(const ShapeRequest& request, const Study& study) {
    const StudyContents contents = study.contents();
    if (contents.blinded) {
        throw InputError("{} is blinded, and cannot see where raters agree", contents.rater);
    }
    requireNew(request.file);
    StagedFolder folder(request.file);
    const auto patientOf = [](const StudySlide& slide) { return slide.patient.empty() ? slide.name : slide.patient; };
    const auto fileOf = [](const StudySlide& slide) { return std::format("slide-{}.geojson", slide.id); };
    std::vector<const StudySlide*> written;
    std::set<std::string> patients;
    Json leftOut = Json::array();
    for (const StudySlide& slide : contents.slides) {
        const SlideAnnotations drawn = study.annotations().of(slide.id);
        if (drawn.byAuthor.empty() && drawn.adjudication.empty()) {
            continue;
        }
        const auto patient = std::ranges::find(contents.patients, slide.patient, &Patient::id);
        if (slide.stain == "H&E" || (patient != contents.patients.end() && patient->role == Role::Test)) {
            leftOut.push_back({{"name", slide.name}, {"why", slide.stain == "H&E" ? "not IHC" : "a test patient"}});
        } else if (const std::vector<Annotation> agreed = agreedShapes(drawn, request.majority); agreed.empty()) {
            leftOut.push_back({{"name", slide.name}, {"why", "no area is agreed"}});
        } else {
            writeShapes(folder.path() / fileOf(slide), agreed, contents, slide);
            written.push_back(&slide);
            patients.insert(patientOf(slide));
        }
    }
    if (written.empty()) {
        throw InputError("{}: no IHC slide outside the test patients has an area that two raters agree on",
                         contents.file.string());
    }
    const std::set<std::string> validation = validationPatients(request, patients);
    std::string table = csvLine({"patient", "slide", "role", "annotations", "rater", "mpp"});
    for (const StudySlide* slide : written) {
        table += csvLine({patientOf(*slide), slide->path.string(),
                          validation.contains(patientOf(*slide)) ? "validation" : "train", fileOf(*slide), "consensus",
                          slide->userMpp ? std::format("{}", slide->userMpp->value) : ""});
    }
    writeFile(folder.path() / "slides.csv", table);
    folder.commit();
    return {{"table", request.file / "slides.csv"},
            {"slides", written.size()},
            {"validation_patients", validation},
            {"left_out", leftOut}};
}

}  // namespace

void addShapeCommands(CLI::App& app, Commands& commands) {
    const auto request = std::make_shared<ShapeRequest>();
    CLI::App* shapes = app.add_subcommand("shapes", "The annotations in a study")->require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help, auto action) {
        CLI::App* command = shapes->add_subcommand(name, help);
        command->add_option("study", request->study, "The study's file")->required();
        commands[command].run = [=](Invocation&) { return action(*request, Study::open(request->study, actor())); };
        return command;
    };
    add("list", "Count the shapes that you may see", listShapes);
    CLI::App* importing = add("import", "Add a file's shapes to a rater's", importShapes);
    CLI::App* exporting = add("export", "Write a slide's shapes to a file", exportShapes);
    for (CLI::App* command : {importing, exporting}) {
        command->add_option("slide", request->slide, "Its name, or its alias in a blinded round")->required();
    }
    importing->add_option("file", request->file, "GeoJSON, ASAP or ImageScope XML, or NDPA")->required();
    importing->add_option("--rater", request->rater, "Who drew them; you by default");
    exporting->add_option("-o,--out", request->file, "A new .geojson or .xml file")->required();
    CLI::App* which = exporting->add_option_group("which", "Every rater's by default")->require_option(0, 1);
    which->add_option("--rater", request->rater, "Only this rater's");
    which->add_flag("--adjudication", request->adjudication, "The adjudication layer");
    exporting->add_flag("--majority", request->majority, "Agreed by most raters, instead of all")
        ->needs(which->add_flag("--agreed", request->agreed, "The agreed regions, with the adjudication applied"));
    CLI::App* training = add("training-set", "Write the agreed regions and a table for `train tps`", exportTrainingSet);
    training->add_option("-o,--out", request->file, "A new folder")->required();
    training->add_flag("--majority", request->majority, "Agreed by most raters, instead of all");
    training->add_option("--validation", request->validation, "Patients; a seeded fifth by default")->delimiter(',');
    training->add_option("--seed", request->seed, "For that choice");
}

}  // namespace immunoslide
