<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample: the Creed and short passages that echo it. Dates and genres are model-labelled. -->
<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Nicene-Constantinopolitan Creed, in the Latin of the Mass</title><author>Council of Constantinople</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0381" notAfter="0800"/></creation>
        <textClass><keywords><term type="genre">Creed</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <p n="1">Credo in unum Deum, Patrem omnipotentem, factorem caeli et terrae, visibilium omnium et invisibilium.</p>
        <p n="2">Et in unum Dominum Iesum Christum, Filium Dei unigenitum, et ex Patre natum ante omnia saecula. Deum de Deo, lumen de lumine, Deum verum de Deo vero, genitum, non factum, consubstantialem Patri: per quem omnia facta sunt.</p>
        <p n="3">Qui propter nos homines et propter nostram salutem descendit de caelis. Et incarnatus est de Spiritu Sancto ex Maria Virgine, et homo factus est.</p>
        <p n="4">Crucifixus etiam pro nobis sub Pontio Pilato; passus et sepultus est,</p>
        <p n="5">et resurrexit tertia die, secundum Scripturas,</p>
        <p n="6">et ascendit in caelum, sedet ad dexteram Patris.</p>
        <p n="7">Et iterum venturus est cum gloria, iudicare vivos et mortuos, cuius regni non erit finis.</p>
        <p n="8">Et in Spiritum Sanctum, Dominum et vivificantem: qui ex Patre Filioque procedit. Qui cum Patre et Filio simul adoratur et conglorificatur: qui locutus est per prophetas.</p>
        <p n="9">Et unam, sanctam, catholicam et apostolicam Ecclesiam.</p>
        <p n="10">Confiteor unum baptisma in remissionem peccatorum.</p>
        <p n="11">Et exspecto resurrectionem mortuorum,</p>
        <p n="12">et vitam venturi saeculi. Amen.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Apostles' Creed</title><author>Anonymous</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <textClass><keywords><term type="genre">Creed</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <p n="1">Credo in Deum Patrem omnipotentem, creatorem caeli et terrae.</p>
        <p n="2">Et in Iesum Christum, Filium eius unicum, Dominum nostrum,</p>
        <p n="3">qui conceptus est de Spiritu Sancto, natus ex Maria Virgine,</p>
        <p n="4">passus sub Pontio Pilato, crucifixus, mortuus et sepultus,</p>
        <p n="5">descendit ad inferos, tertia die resurrexit a mortuis,</p>
        <p n="6">ascendit ad caelos, sedet ad dexteram Dei Patris omnipotentis,</p>
        <p n="7">inde venturus est iudicare vivos et mortuos.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>John</title><author>Vulgate</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0382" notAfter="0405"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <p n="1.1">In principio erat Verbum, et Verbum erat apud Deum, et Deus erat Verbum.</p>
        <p n="1.2">Hoc erat in principio apud Deum.</p>
        <p n="1.3">Omnia per ipsum facta sunt, et sine ipso factum est nihil quod factum est.</p>
        <p n="1.4">In ipso vita erat, et vita erat lux hominum.</p>
        <p n="1.5">Et lux in tenebris lucet, et tenebrae eam non comprehenderunt.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Colossians</title><author>Vulgate</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0382" notAfter="0410"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <p n="1.15">Qui est imago Dei invisibilis, primogenitus omnis creaturae:</p>
        <p n="1.16">quoniam in ipso condita sunt universa in caelis et in terra, visibilia et invisibilia, sive throni, sive dominationes, sive principatus, sive potestates: omnia per ipsum et in ipso creata sunt.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Psalms</title><author>Vulgate</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0382" notAfter="0405"/></creation>
        <textClass><keywords><term type="genre">Bible</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <p n="35.10">Quoniam apud te est fons vitae, et in lumine tuo videbimus lumen.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Apologeticum</title><author>Tertullian</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0197" notAfter="0197"/></creation>
        <textClass><keywords><term type="genre">Apology</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <p n="21.12">Ita de spiritu spiritus et de deo deus, ut lumen de lumine accensum.</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Splendor paternae gloriae</title><author>Ambrose</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0374" notAfter="0397"/></creation>
        <textClass><keywords><term type="genre">Hymn</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <l n="1">Splendor paternae gloriae,</l>
        <l n="2">de luce lucem proferens,</l>
        <l n="3">lux lucis et fons luminis,</l>
        <l n="4">diem dies illuminans.</l>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Cathemerinon</title><author>Prudentius</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0392" notAfter="0405"/></creation>
        <textClass><keywords><term type="genre">Hymn</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <l n="9.10">Corde natus ex parentis ante mundi exordium,</l>
        <l n="9.11">alpha et Ω cognominatus, ipse fons et clausula</l>
        <l n="9.12">omnium quae sunt, fuerunt, quaeque post futura sunt.</l>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Adeste fideles</title><author>Anonymous</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="1740" notAfter="1751"/></creation>
        <textClass><keywords><term type="genre">Hymn</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="lat">
      <body>
        <l n="2.1">Deum de Deo, lumen de lumine,</l>
        <l n="2.2">gestant puellae viscera,</l>
        <l n="2.3">Deum verum, genitum, non factum.</l>
      </body>
    </text>
  </TEI>
</teiCorpus>
