#pragma once

#include <qpdf/DLL.h>

#include <vector>

// qpdf 11.3 holds a vector of JSON inside JSON itself. In C++20 Clang instantiates that vector's
// constexpr destructor while JSON is still incomplete, unless it is declared like this. Only qpdf's
// own code ever destroys such a vector.
#if defined(__clang__) && QPDF_MAJOR_VERSION == 11 && QPDF_MINOR_VERSION <= 3
#pragma clang system_header
class JSON;
template <>
constexpr std::vector<JSON>::~vector() noexcept;
#endif

#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>
