<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample: the Creed and short passages that echo it. Dates and genres are model-labelled. -->
<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Nicene-Constantinopolitan Creed (opening), in the Syriac of the West Syrian rite</title><author>Council of Constantinople</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0381" notAfter="0700"/></creation>
        <textClass><keywords><term type="genre">Creed</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="syc">
      <body>
        <p n="1">ܡܗܝܡܢܝܢܢ ܒܚܕ ܐܠܗܐ ܐܒܐ ܐܚܝܕ ܟܠ܆ ܥܒܘܕܐ ܕܫܡܝܐ ܘܕܐܪܥܐ܆ ܘܕܟܠܗܝܢ ܐܝܠܝܢ ܕܡܬܚܙܝ̈ܢ ܘܕܠܐ ܡܬܚܙܝ̈ܢ.</p>
        <p n="2">ܘܒܚܕ ܡܪܝܐ ܝܫܘܥ ܡܫܝܚܐ ܝܚܝܕܝܐ ܒܪܐ ܕܐܠܗܐ܆ ܗܘ ܕܡܢ ܐܒܐ ܐܬܝܠܕ ܩܕܡ ܟܠܗܘܢ ܥܠܡ̈ܐ. ܢܘܗܪܐ ܕܡܢ ܢܘܗܪܐ܆ ܐܠܗܐ ܫܪܝܪܐ ܕܡܢ ܐܠܗܐ ܫܪܝܪܐ. ܝܠܝܕܐ ܘܠܐ ܥܒܝܕܐ܆ ܘܫܘܐ ܒܐܘܣܝܐ ܠܐܒܘܗܝ܆ ܕܒܐܝܕܗ ܗܘܐ ܟܠ܀</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>John</title><author>Peshitta</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0400" notAfter="0435"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="syc">
      <body>
        <p n="1.1">ܒܪܫܝܬ ܐܝܬܘܗܝ ܗܘܐ ܡܠܬܐ. ܘܗܘ ܡܠܬܐ ܐܝܬܘܗܝ ܗܘܐ ܠܘܬ ܐܠܗܐ. ܘܐܠܗܐ ܐܝܬܘܗܝ ܗܘܐ ܗܘ ܡܠܬܐ.</p>
        <p n="1.2">ܗܢܐ ܐܝܬܘܗܝ ܗܘܐ ܒܪܫܝܬ ܠܘܬ ܐܠܗܐ.</p>
        <p n="1.3">ܟܠ ܒܐܝܕܗ ܗܘܐ. ܘܒܠܥܕܘܗܝ ܐܦܠܐ ܚܕܐ ܗܘܬ ܡܕܡ ܕܗܘܐ.</p>
        <p n="1.4">ܒܗ ܚܝ̈ܐ ܗܘܐ. ܘܚܝ̈ܐ ܐܝܬܝܗܘܢ ܢܘܗܪܐ ܕܒܢܝ̈ܢܫܐ.</p>
        <p n="1.5">ܘܗܘ ܢܘܗܪܐ ܒܚܫܘܟܐ ܡܢܗܪ. ܘܚܫܘܟܐ ܠܐ ܐܕܪܟܗ܀</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Genesis</title><author>Peshitta</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0100" notAfter="0200"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="syc">
      <body>
        <p n="1.1">ܒܪܫܝܬ ܒܪܐ ܐܠܗܐ ܝܬ ܫܡܝܐ ܘܝܬ ܐܪܥܐ.</p>
        <p n="1.3">ܘܐܡܪ ܐܠܗܐ ܢܗܘܐ ܢܘܗܪܐ. ܘܗܘܐ ܢܘܗܪܐ.</p>
      </body>
    </text>
  </TEI>
</teiCorpus>
