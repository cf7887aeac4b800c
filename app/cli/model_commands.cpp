#include "app/cli/commands.h"
#include "core/model/model_library.h"

namespace immunoslide {
namespace {

Json describe(const LibraryEntry& entry) {
    return {{"name", entry.name},
            {"kind", entry.card          ? Json(entry.card->task)
                     : entry.isEncoder() ? Json("encoder")
                                         : Json()},
            {"demo", entry.card && entry.card->identity.demo},
            {"state", nameOf(entry.state)},
            {"source", entry.source}};
}

std::string cardText(const Json& output) {
    std::string text = output["name"].get<std::string>() + '\n';
    for (const Json& fact : output["card"]) {
        text += std::format("{:28}{}\n", fact[0].get<std::string>(), fact[1].get<std::string>());
    }
    return text;
}

}  // namespace

void addModelCommands(CLI::App& app, Commands& commands) {
    const auto spec = std::make_shared<ModelSpec>();
    const auto folder = std::make_shared<Path>(usualModelFolder());
    CLI::App* models = app.add_subcommand("models", "List, download, check, import and export models and encoders")
                           ->require_subcommand(1);
    models->add_option("--folder", *folder, "The model folder")->capture_default_str();

    commands[models->add_subcommand("list", "The shipped detector, the model folder and the catalogue")].run =
        [folder](Invocation&) {
            Json entries = Json::array();
            for (const LibraryEntry& entry : listLibrary(*folder)) {
                entries.push_back(describe(entry));
            }
            return Json{{"models", entries}};
        };
    const auto add = [&](const char* name, const char* help, const char* source) {
        CLI::App* command = models->add_subcommand(name, help);
        command->add_option("SOURCE", spec->source, source)->required();
        commands[command].run = [spec](Invocation& invocation) { return invocation.run(*spec); };
        return command;
    };
    commands[add("show", "A model's card", "A folder, or a name from the catalogue")] = {
        .run =
            [spec](Invocation&) {
                const LibraryEntry entry = libraryEntry(spec->source);
                Json output = describe(entry);
                output["card"] = Json::array();
                for (const auto& [title, text] : entry.facts) {
                    output["card"].push_back(Json::array({title, text}));
                }
                return output;
            },
        .toText = cardText};
    add("download", "Fetch an encoder and check it", "A name from the catalogue");
    add("verify", "Check a model's checksums and its output for a known input",
        "A folder, or a name from the catalogue");
    add("export", "Check a model and copy it for a colleague", "Its folder")
        ->add_option("--out", spec->out, "A new folder")
        ->required();
    CLI::App* import =
        add("import", "Check a model, WSInfer classifier or encoder, and put it in the model folder", "Its folder");
    import->add_option("--tumor-class", spec->tumorClass, "Which of a WSInfer classifier's classes is tumour");
    import->add_option("--out", spec->out, "A new folder, instead of one in the model folder");
    commands[import].run = [spec, folder](Invocation& invocation) {
        if (spec->out.empty()) {
            spec->out = importedPlace(spec->source, *folder);
        }
        return invocation.run(*spec);
    };
}

}  // namespace immunoslide
