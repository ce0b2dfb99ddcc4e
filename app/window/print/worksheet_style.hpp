#pragma once

#include <string_view>

namespace linelab {

inline constexpr std::string_view worksheet_style = R"css(
/* The text is at most 180 mm wide, which fits both A4 and Letter. */
@page { margin: 14mm; }
html { font: 10.5pt/1.35 "DejaVu Sans", Verdana, sans-serif; color: #000; background: #fff; }
body { max-width: 180mm; margin: 0 auto; }
article + article { break-before: page; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 6mm; border-bottom: 1pt solid; }
header p { white-space: nowrap; }
h1 { font-size: 14pt; margin: 0 0 2mm; }
h2 { font-size: 11.5pt; margin: 0 0 1mm; }
h1, h2, p, li { overflow-wrap: anywhere; }
p { margin: 1mm 0; white-space: pre-line; }
ul { list-style: none; margin: 0; padding: 0; }
span { display: inline-block; width: 42mm; border-bottom: 0.5pt solid; }
section { margin-top: 4mm; }
.scene { break-inside: avoid; break-after: avoid; }
.beside { display: flex; gap: 5mm; align-items: flex-start; font-size: 9.5pt; }
figure { flex: 0 0 58%; margin: 0; border: 0.5pt solid #999; }
figure > svg { display: block; width: 100%; height: auto; }
.facts { font-size: 9.5pt; color: #333; }
.question { break-inside: avoid; margin-top: 3mm; }
.room { height: 20mm; }
.short { height: 6mm; }
.answer { text-align: right; }
table { width: 100%; border-collapse: collapse; }
.trials td { height: 6mm; border: 0.5pt solid #777; }
.key tr { break-inside: avoid; border-bottom: 0.5pt solid #bbb; }
.key th { width: 28mm; text-align: left; vertical-align: top; }
.key th, .key td { padding: 1.5mm 0; font-size: 9.5pt; }
.key li { display: inline-block; margin-right: 5mm; }
@media screen { body { padding: 8mm; } article + article { margin-top: 16mm; } }
)css";

}  // namespace linelab
