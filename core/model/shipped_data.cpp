#include "core/model/shipped_data.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

namespace immunoslide {

Path shippedData() {
    // Qt knows the program's place only while an application object exists.
    static const Path folder = boost::dll::program_location().parent_path().parent_path() / "share";
    return folder;
}

}  // namespace immunoslide
