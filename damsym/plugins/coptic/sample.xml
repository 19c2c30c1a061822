<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample: the Creed and short passages that echo it. Dates and genres are model-labelled. -->
<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Nicene-Constantinopolitan Creed (opening), in Bohairic</title><author>Council of Constantinople</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0381" notAfter="1000"/></creation>
        <textClass><keywords><term type="genre">Creed</term></keywords></textClass>
        <langUsage><language ident="cop">Bohairic</language></langUsage>
      </profileDesc>
    </teiHeader>
    <text xml:lang="cop">
      <body>
        <p n="1">Ⲧⲉⲛⲛⲁϩϯ ⲉ̀ⲟⲩⲛⲟⲩϯ ⲛ̀ⲟⲩⲱⲧ, Ⲫⲛⲟⲩϯ Ⲫⲓⲱⲧ ⲡⲓⲡⲁⲛⲧⲟⲕⲣⲁⲧⲱⲣ, ⲫⲏ ⲉ̀ⲧⲁϥⲑⲁⲙⲓⲟ ⲛ̀ⲧⲫⲉ ⲛⲉⲙ ⲡⲕⲁϩⲓ.</p>
        <p n="2">Ⲧⲉⲛⲛⲁϩϯ ⲉ̀ⲟⲩϭⲟⲓⲥ ⲛ̀ⲟⲩⲱⲧ Ⲓⲏⲥⲟⲩⲥ Ⲡⲓⲭⲣⲓⲥⲧⲟⲥ, Ⲡϣⲏⲣⲓ ⲙ̀Ⲫⲛⲟⲩϯ ⲡⲓⲙⲟⲛⲟⲅⲉⲛⲏⲥ. Ⲟⲩⲟⲩⲱⲓⲛⲓ ⲉ̀ⲃⲟⲗ ϧⲉⲛ ⲟⲩⲟⲩⲱⲓⲛⲓ, ⲟⲩⲛⲟⲩϯ ⲛ̀ⲧⲁⲫⲙⲏⲓ ⲉ̀ⲃⲟⲗ ϧⲉⲛ ⲟⲩⲛⲟⲩϯ ⲛ̀ⲧⲁⲫⲙⲏⲓ.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>John, in Sahidic</title><author>Coptic Bible</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0200" notAfter="0400"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
        <langUsage><language ident="cop">Sahidic</language></langUsage>
      </profileDesc>
    </teiHeader>
    <text xml:lang="cop">
      <body>
        <p n="1.1">Ϩⲛ̄ ⲧⲉϩⲟⲩⲉⲓⲧⲉ ⲛⲉϥϣⲟⲟⲡ ⲛ̄ϭⲓ ⲡϣⲁϫⲉ, ⲁⲩⲱ ⲡϣⲁϫⲉ ⲛⲉϥϣⲟⲟⲡ ⲛ̄ⲛⲁϩⲣⲙ̄ ⲡⲛⲟⲩⲧⲉ, ⲁⲩⲱ ⲛⲉⲩⲛⲟⲩⲧⲉ ⲡⲉ ⲡϣⲁϫⲉ.</p>
        <p n="8.12">Ⲁⲛⲟⲕ ⲡⲉ ⲡⲟⲩⲟⲉⲓⲛ ⲙ̄ⲡⲕⲟⲥⲙⲟⲥ.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>John, in Bohairic</title><author>Coptic Bible</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0300" notAfter="0700"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
        <langUsage><language ident="cop">Bohairic</language></langUsage>
      </profileDesc>
    </teiHeader>
    <text xml:lang="cop">
      <body>
        <p n="1.1">Ϧⲉⲛ ⲧⲁⲣⲭⲏ ⲛⲉ ⲡⲥⲁϫⲓ ⲡⲉ, ⲟⲩⲟϩ ⲡⲓⲥⲁϫⲓ ⲛⲁϥⲭⲏ ϧⲁⲧⲉⲛ Ⲫⲛⲟⲩϯ, ⲟⲩⲟϩ ⲛⲉ ⲟⲩⲛⲟⲩϯ ⲡⲉ ⲡⲓⲥⲁϫⲓ.</p>
        <p n="8.12">Ⲁ̀ⲛⲟⲕ ⲡⲉ ⲫⲟⲩⲱⲓⲛⲓ ⲙ̀ⲡⲓⲕⲟⲥⲙⲟⲥ.</p>
      </body>
    </text>
  </TEI>
</teiCorpus>
