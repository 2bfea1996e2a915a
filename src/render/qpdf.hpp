#pragma once

#include <qpdf/DLL.h>

// Clang rejects the JSON.hh of qpdf 11.3 as C++20. The other headers only name that class, and we
// never use it, so its include guard is set here.
#if QPDF_MAJOR_VERSION == 11 && QPDF_MINOR_VERSION <= 3
#define JSON_HH
class JSON;
#endif

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>
