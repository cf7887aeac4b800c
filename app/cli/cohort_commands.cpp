#include "app/cli/cohort_commands.h"

#include <memory>
#include <set>

#include "app/cli/acting_rater.h"
#include "core/base/text.h"
#include "core/study/cohort_check.h"
#include "core/study/slide_matching.h"
#include "core/table/clinical_values.h"

namespace immunoslide {
namespace {

/// By its path, or else by its file name.
const StudySlide& slideNamed(const StudyContents& contents, const Path& name) {
    requireSighted(contents);
    std::error_code ignored;
    const Path path =
        std::filesystem::weakly_canonical(std::filesystem::absolute(name).parent_path(), ignored) / name.filename();
    for (const bool byPath : {true, false}) {
        const auto fits = [&](const StudySlide& slide) {
            return byPath ? slide.path == path : slide.path.filename() == name;
        };
        const auto count = std::ranges::count_if(contents.slides, fits);
        if (count == 1) {
            return *std::ranges::find_if(contents.slides, fits);
        }
        if (count > 1) {
            throw InputError("{}: {} of its slides are {}; give a path, or use the application", contents.file.string(),
                             count, name.string());
        }
    }
    throw InputError("{}: the study has no slide {}", contents.file.string(), name.string());
}

Json describe(const FolderMatch& match) {
    Json output{{"matched", match.matched()},
                {"unmatched", match.count(MatchKind::Unmatched) + match.count(MatchKind::Ambiguous)},
                {"slides", Json::array()},
                {"patients_without_slide", match.patientsWithoutSlide},
                {"not_found", Json::array()}};
    for (const SlideMatch& each : match.slides) {
        output["slides"].push_back({{"name", each.slide.path.lexically_relative(match.folder)},
                                    {"match", nameOf(each.kind)},
                                    {"patient", each.patient},
                                    {"stain", each.stain},
                                    {"why", each.detail}});
    }
    for (const AwaitedSlide& awaited : match.notFound) {
        output["not_found"].push_back(awaited.name);
    }
    return output;
}

void addFolderCommand(StudyCommands& commands) {
    struct Request {
        Path folder;
        MatchOptions options;
        bool preview = false;
        bool matchedOnly = false;
    };
    const auto request = std::make_shared<Request>();
    CLI::App* command =
        commands.add("add-folder", "Add a folder's slides, matched to patients by table or file name",
                     [request](Study& study, Invocation& invocation) {
                         const StudyContents contents = study.contents();
                         requireSighted(contents);
                         request->options.stain = parseStain(request->options.stain).value_or(request->options.stain);
                         FolderMatch match = matchSlides(
                             contents, openSlideFolder(request->folder, Invocation::progress()), request->options);
                         Json output = describe(match);
                         invocation.partlyFailed = match.count(MatchKind::Unreadable) > 0;
                         if (request->matchedOnly) {
                             match.dropUnmatched();
                         }
                         output.update({{"stored", !request->preview},
                                        {"new_slides", request->preview ? Json() : Json(study.addSlides(match))}});
                         return output;
                     });
    command->add_option("folder", request->folder, "Searched with the folders below it")->required();
    command->add_option("--stain", request->options.stain,
                        "Where neither a table nor the name gives it; H&E by default");
    command->add_option("--trial", request->options.trial, "Match names only to this trial's patients");
    command->add_flag("--new-patients", request->options.newPatients, "Make a patient for each slide that fits nobody");
    command->add_flag("--matched-only", request->matchedOnly, "Leave out the slides that get no patient");
    command->add_flag("--preview", request->preview, "Show the matches, and store nothing");
}

void addRelinkCommand(StudyCommands& commands) {
    const auto folder = std::make_shared<Path>();
    commands
        .add("relink", "Find moved slides in a folder, by their content",
             [folder](Study& study, Invocation& invocation) {
                 const Relinking outcome = study.relink(openSlideFolder(*folder, Invocation::progress()));
                 invocation.partlyFailed = !outcome.stillMissing.empty();
                 return Json{{"relinked", outcome.relinked}, {"still_missing", outcome.stillMissing}};
             })
        ->add_option("folder", *folder, "Searched with the folders below it")
        ->required();
}

void addAssignCommand(StudyCommands& commands) {
    struct Request {
        Path slide;
        SlideChange change;
    };
    const auto request = std::make_shared<Request>();
    CLI::App* command =
        commands.add("assign", "Set a slide's patient, stain or pixel size", [request](Study& study, Invocation&) {
            study.editSlides({slideNamed(study.contents(), request->slide).id}, request->change);
            const StudySlide stored = slideNamed(study.contents(), request->slide);
            return Json{{"slide", stored.path}, {"patient", stored.patient}, {"stain", stored.stain}};
        });
    command->add_option("slide", request->slide, "Its path or file name")->required();
    CLI::App* what = command->add_option_group("What to set")->require_option(1, 3);
    // CLI11 would take an empty text for an option that was not given.
    what->add_option_function<std::string>(
        "--patient", [request](const std::string& id) { request->change.patient = id; },
        "A new id adds a patient; \"\" is none");
    what->add_option_function<std::string>(
        "--stain", [request](const std::string& stain) { request->change.stain = stain; }, "H&E, IHC or another");
    addMppOption(*what, request->change.mpp);
}

void addSetCommand(StudyCommands& commands) {
    const auto patients = std::make_shared<std::vector<std::string>>();
    const auto change = std::make_shared<CohortChange>();
    CLI::App* command = commands.add("set", "Set patients' trial, arm or role", [=](Study& study, Invocation&) {
        study.setCohort(*patients, *change);
        return Json{{"patients", patients->size()}};
    });
    command->add_option("patients", *patients, "Their ids")->required();
    CLI::App* what = command->add_option_group("What to set", "\"\" clears it")->require_option(1, 3);
    for (const auto& [name, member] :
         {std::pair("--trial", &CohortChange::trial), {"--arm", &CohortChange::arm}, {"--role", &CohortChange::role}}) {
        what->add_option_function<std::string>(
            name, [change, member](const std::string& value) { (*change).*member = value; });
    }
}

void addRemoveCommand(StudyCommands& commands) {
    struct Request {
        std::vector<Path> slides;
        std::vector<std::string> patients;
        bool confirmed = false;
    };
    const auto request = std::make_shared<Request>();
    CLI::App* command = commands.add(
        "remove", "Remove slides or patients that were added by mistake", [request](Study& study, Invocation&) {
            const StudyContents contents = study.contents();
            std::set<SlideId> slides;
            for (const Path& name : request->slides) {
                slides.insert(slideNamed(contents, name).id);
            }
            const std::set patients(request->patients.begin(), request->patients.end());
            const auto results = std::ranges::count_if(
                contents.results, [&](const StudyResult& each) { return slides.contains(each.slide); });
            if (!request->confirmed) {
                throw InputError("This cannot be undone. Add --yes to remove {} patients, {} slides and {} results",
                                 patients.size(), slides.size(), results);
            }
            if (slides.empty()) {
                study.removePatients({patients.begin(), patients.end()});
            } else {
                study.removeSlides({slides.begin(), slides.end()});
            }
            return Json{{"patients", patients.size()}, {"slides", slides.size()}, {"results", results}};
        });
    CLI::App* what = command->add_option_group("What to remove")->require_option(1);
    what->add_option("--slide", request->slides, "Paths or file names. Their results go too; the files stay");
    what->add_option("--patient", request->patients, "Ids. Their slides stay, with no patient");
    command->add_flag("--yes", request->confirmed, "Confirms it");
}

Json checkStudy(Study& study, Invocation& invocation) {
    Json problems = Json::array();
    Json warnings = Json::array();
    for (const std::string& problem : study.checkFile()) {
        problems.push_back({{"problem", problem}});
    }
    try {
        for (const Finding& finding : checkCohort(study.contents(), Invocation::progress())) {
            if (finding.concern == Concern::DoesNotOpen) {
                problems.push_back({{"problem", finding.text}});
            } else {
                warnings.push_back({{"kind", nameOf(finding.concern)}, {"warning", finding.text}});
            }
        }
    } catch (const InputError&) {
        // Contents that cannot be read are among the file's problems.
        if (problems.empty()) {
            throw;
        }
    }
    invocation.partlyFailed = !problems.empty();
    return {{"ok", problems.empty()}, {"problems", problems}, {"warnings", warnings}};
}

Json listSlides(Study& study, Invocation& /*invocation*/) {
    const StudyContents contents = study.contents();
    Json slides = Json::array();
    for (const StudySlide& slide : contents.slides) {
        slides.push_back(
            {{"name", slide.name}, {"stain", slide.stain}, {"mpp", slide.mpp ? Json(slide.mpp->value) : Json()}});
        if (!contents.blinded) {
            slides.back().update({{"patient", slide.patient}, {"slide", slide.path}});
        }
    }
    return {{"slides", slides}};
}

}  // namespace

CLI::App* StudyCommands::add(const std::string& name, const std::string& help,
                             std::function<Json(Study&, Invocation&)> action) {
    const auto file = std::make_shared<Path>();
    CLI::App* command = study_.add_subcommand(name, help);
    command->add_option("study", *file, "The study's file")->required();
    commands_[command].run = [file, action = std::move(action)](Invocation& invocation) {
        Study study = Study::open(*file, actor());
        return action(study, invocation);
    };
    return command;
}

void addCohortCommands(StudyCommands& study) {
    addFolderCommand(study);
    study.add("slides", "List the slides with their patients and stains", listSlides);
    addAssignCommand(study);
    addSetCommand(study);
    addRemoveCommand(study);
    addRelinkCommand(study);
    study.add("check", "Check the file, its models, and that its slides open, have a pixel size and are not duplicates",
              checkStudy);
}

}  // namespace immunoslide
