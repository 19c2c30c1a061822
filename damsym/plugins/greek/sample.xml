<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample: the Creed and short passages that echo it. Dates and genres are model-labelled. -->
<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Nicene-Constantinopolitan Creed</title><author>Council of Constantinople</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0381" notAfter="0381"/></creation>
        <textClass><keywords><term type="genre">Creed</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="grc">
      <body>
        <p n="1">Πιστεύομεν εἰς ἕνα Θεόν, Πατέρα παντοκράτορα, ποιητὴν οὐρανοῦ καὶ γῆς, ὁρατῶν τε πάντων καὶ ἀοράτων.</p>
        <p n="2">Καὶ εἰς ἕνα Κύριον Ἰησοῦν Χριστόν, τὸν Υἱὸν τοῦ Θεοῦ τὸν μονογενῆ, τὸν ἐκ τοῦ Πατρὸς γεννηθέντα πρὸ πάντων τῶν αἰώνων, φῶς ἐκ φωτός, Θεὸν ἀληθινὸν ἐκ Θεοῦ ἀληθινοῦ, γεννηθέντα οὐ ποιηθέντα, ὁμοούσιον τῷ Πατρί, δι’ οὗ τὰ πάντα ἐγένετο.</p>
        <p n="3">Τὸν δι’ ἡμᾶς τοὺς ἀνθρώπους καὶ διὰ τὴν ἡμετέραν σωτηρίαν κατελθόντα ἐκ τῶν οὐρανῶν καὶ σαρκωθέντα ἐκ Πνεύματος Ἁγίου καὶ Μαρίας τῆς παρθένου καὶ ἐνανθρωπήσαντα.</p>
        <p n="4">Σταυρωθέντα τε ὑπὲρ ἡμῶν ἐπὶ Ποντίου Πιλάτου καὶ παθόντα καὶ ταφέντα.</p>
        <p n="5">Καὶ ἀναστάντα τῇ τρίτῃ ἡμέρᾳ κατὰ τὰς Γραφάς.</p>
        <p n="6">Καὶ ἀνελθόντα εἰς τοὺς οὐρανοὺς καὶ καθεζόμενον ἐκ δεξιῶν τοῦ Πατρός.</p>
        <p n="7">Καὶ πάλιν ἐρχόμενον μετὰ δόξης κρῖναι ζῶντας καὶ νεκρούς, οὗ τῆς βασιλείας οὐκ ἔσται τέλος.</p>
        <p n="8">Καὶ εἰς τὸ Πνεῦμα τὸ Ἅγιον, τὸ κύριον, τὸ ζωοποιόν, τὸ ἐκ τοῦ Πατρὸς ἐκπορευόμενον, τὸ σὺν Πατρὶ καὶ Υἱῷ συμπροσκυνούμενον καὶ συνδοξαζόμενον, τὸ λαλῆσαν διὰ τῶν προφητῶν.</p>
        <p n="9">Εἰς μίαν, ἁγίαν, καθολικὴν καὶ ἀποστολικὴν Ἐκκλησίαν.</p>
        <p n="10">Ὁμολογοῦμεν ἓν βάπτισμα εἰς ἄφεσιν ἁμαρτιῶν.</p>
        <p n="11">Προσδοκῶμεν ἀνάστασιν νεκρῶν</p>
        <p n="12">καὶ ζωὴν τοῦ μέλλοντος αἰῶνος. Ἀμήν.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Creed of Nicaea</title><author>Council of Nicaea</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0325" notAfter="0325"/></creation>
        <textClass><keywords><term type="genre">Creed</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="grc">
      <body>
        <p n="1">Πιστεύομεν εἰς ἕνα Θεόν, Πατέρα παντοκράτορα, πάντων ὁρατῶν τε καὶ ἀοράτων ποιητήν.</p>
        <p n="2">Καὶ εἰς ἕνα Κύριον Ἰησοῦν Χριστόν, τὸν Υἱὸν τοῦ Θεοῦ, γεννηθέντα ἐκ τοῦ Πατρὸς μονογενῆ, τουτέστιν ἐκ τῆς οὐσίας τοῦ Πατρός, Θεὸν ἐκ Θεοῦ, φῶς ἐκ φωτός, Θεὸν ἀληθινὸν ἐκ Θεοῦ ἀληθινοῦ, γεννηθέντα οὐ ποιηθέντα, ὁμοούσιον τῷ Πατρί, δι’ οὗ τὰ πάντα ἐγένετο, τά τε ἐν τῷ οὐρανῷ καὶ τὰ ἐν τῇ γῇ.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>John</title><author>New Testament</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0090" notAfter="0110"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="grc">
      <body>
        <p n="1.1">Ἐν ἀρχῇ ἦν ὁ λόγος, καὶ ὁ λόγος ἦν πρὸς τὸν θεόν, καὶ θεὸς ἦν ὁ λόγος.</p>
        <p n="1.2">Οὗτος ἦν ἐν ἀρχῇ πρὸς τὸν θεόν.</p>
        <p n="1.3">Πάντα δι’ αὐτοῦ ἐγένετο, καὶ χωρὶς αὐτοῦ ἐγένετο οὐδὲ ἓν ὃ γέγονεν.</p>
        <p n="1.4">Ἐν αὐτῷ ζωὴ ἦν, καὶ ἡ ζωὴ ἦν τὸ φῶς τῶν ἀνθρώπων.</p>
        <p n="1.5">Καὶ τὸ φῶς ἐν τῇ σκοτίᾳ φαίνει, καὶ ἡ σκοτία αὐτὸ οὐ κατέλαβεν.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>1 Corinthians</title><author>New Testament</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0053" notAfter="0057"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="grc">
      <body>
        <p n="15.3">Παρέδωκα γὰρ ὑμῖν ἐν πρώτοις, ὃ καὶ παρέλαβον, ὅτι Χριστὸς ἀπέθανεν ὑπὲρ τῶν ἁμαρτιῶν ἡμῶν κατὰ τὰς γραφάς,</p>
        <p n="15.4">καὶ ὅτι ἐτάφη, καὶ ὅτι ἐγήγερται τῇ ἡμέρᾳ τῇ τρίτῃ κατὰ τὰς γραφάς.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Colossians</title><author>New Testament</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0055" notAfter="0090"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="grc">
      <body>
        <p n="1.15">Ὅς ἐστιν εἰκὼν τοῦ θεοῦ τοῦ ἀοράτου, πρωτότοκος πάσης κτίσεως,</p>
        <p n="1.16">ὅτι ἐν αὐτῷ ἐκτίσθη τὰ πάντα ἐν τοῖς οὐρανοῖς καὶ ἐπὶ τῆς γῆς, τὰ ὁρατὰ καὶ τὰ ἀόρατα, εἴτε θρόνοι εἴτε κυριότητες εἴτε ἀρχαὶ εἴτε ἐξουσίαι· τὰ πάντα δι’ αὐτοῦ καὶ εἰς αὐτὸν ἔκτισται.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Psalms</title><author>Septuagint</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="-0200" notAfter="-0101"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="grc">
      <body>
        <p n="35.10">Ὅτι παρὰ σοὶ πηγὴ ζωῆς, ἐν τῷ φωτί σου ὀψόμεθα φῶς.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Wisdom</title><author>Septuagint</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="-0100" notAfter="0050"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="grc">
      <body>
        <p n="7.26">Ἀπαύγασμα γάρ ἐστιν φωτὸς ἀιδίου καὶ ἔσοπτρον ἀκηλίδωτον τῆς τοῦ θεοῦ ἐνεργείας καὶ εἰκὼν τῆς ἀγαθότητος αὐτοῦ.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Phos hilaron</title><author>Anonymous</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <textClass><keywords><term type="genre">Hymn</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="grc">
      <body>
        <l n="1">Φῶς ἱλαρὸν ἁγίας δόξης ἀθανάτου Πατρός,</l>
        <l n="2">οὐρανίου, ἁγίου, μάκαρος, Ἰησοῦ Χριστέ,</l>
        <l n="3">ἐλθόντες ἐπὶ τὴν ἡλίου δύσιν, ἰδόντες φῶς ἑσπερινόν,</l>
        <l n="4">ὑμνοῦμεν Πατέρα, Υἱόν, καὶ ἅγιον Πνεῦμα, Θεόν.</l>
      </body>
    </text>
  </TEI>
</teiCorpus>
