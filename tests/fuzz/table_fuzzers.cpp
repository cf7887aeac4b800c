#include <array>
#include <cmath>

#include <minizip/zip.h>

#include "core/table/cohort_mapping.h"
#include "core/table/cohort_table.h"
#include "core/table/table.h"
#include "tests/fuzz/fuzzers.h"

namespace immunoslide::fuzz {
namespace {

void readAsCohort(const Path& file) {
    const Table table = Table::read(file);
    CohortMapping mapping = suggestedMapping(table);
    // As a user would answer, so that reading goes on to the values.
    for (EndpointMapping* endpoint : {&mapping.os, &mapping.pfs}) {
        endpoint->unit = TimeUnit::Days;
        endpoint->outcomes = {{"1", Outcome::Event}, {"0", Outcome::Censored}};
    }
    if (table.has("start") && table.has("end") && table.has("dead")) {
        mapping.os.start = "start";
        mapping.os.time = "end";
        mapping.os.status = "dead";
    }
    for (const CohortMapping& each : {standardMapping(table), mapping}) {
        for (const CohortPatient& patient : readCohort(table, each).patients) {
            require(!patient.os || (std::isfinite(patient.os->months) && patient.os->months >= 0),
                    "a survival time is one that the study takes");
        }
    }
}

}  // namespace

void tables(std::string_view bytes) {
    readAsCohort(scratchFile("table.csv", bytes));
}

// The input is the archive's entries, since a changed archive would only ever fail its checksum.
void workbooks(std::string_view bytes) {
    constexpr std::array names{"xl/_rels/workbook.xml.rels", "xl/workbook.xml", "xl/styles.xml", "xl/strings.xml",
                               "xl/sheet.xml"};
    const std::vector<std::string_view> parts = partsOf(bytes, names.size());
    const Path file = scratchFile("table.xlsx", "");
    zipFile archive = zipOpen64(file.string().c_str(), APPEND_STATUS_CREATE);
    for (std::size_t index = 0; index < names.size(); ++index) {
        zipOpenNewFileInZip(archive, names.at(index), nullptr, nullptr, 0, nullptr, 0, nullptr, 0, 0);
        zipWriteInFileInZip(archive, parts[index].data(), static_cast<std::uint32_t>(parts[index].size()));
        zipCloseFileInZip(archive);
    }
    zipClose(archive, nullptr);
    readAsCohort(file);
}

}  // namespace immunoslide::fuzz
