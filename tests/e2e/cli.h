#pragma once

#include <string>
#include <vector>

#include <QProcess>
#include <gmock/gmock.h>

#include "core/spec/json.h"
#include "tests/support/test_files.h"

namespace immunoslide::testing {

struct CliRun {
    int status = -1;
    std::string out;
    std::string errors;
};

inline CliRun runCli(const std::vector<std::string>& arguments) {
    QStringList list;
    std::ranges::transform(arguments, std::back_inserter(list), QString::fromStdString);
    QProcess process;
    process.start(IMMUNOSLIDE_CLI, list);
    process.waitForFinished(-1);
    return {.status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            .out = process.readAllStandardOutput().toStdString(),
            .errors = process.readAllStandardError().toStdString()};
}

/// The command's JSON, once it has ended with `status`.
inline Json cli(std::vector<std::string> arguments, int status = 0) {
    arguments.emplace_back("--json");
    const CliRun run = runCli(arguments);
    EXPECT_EQ(run.status, status) << run.errors;
    return Json::parse(run.out);
}

inline Path aperio(const char* name) {
    return testData() / "slides/aperio" / name;
}

}  // namespace immunoslide::testing
