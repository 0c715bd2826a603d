// Checks that standard input is exactly in the judge's format and limits.
#include "chase/read/complaints.hpp"
#include "package/validator.hpp"

int main() { return evade::run_validator<evade::chase::Reader>(); }
