<?xml version="1.0" encoding="UTF-8"?>
<!-- A sample: well-known passages on light and the word. Dates and genres are model-labelled. -->
<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Ṛgveda</title><author>Anonymous</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="-1500" notAfter="-1000"/></creation>
        <textClass><keywords><term type="genre">Veda</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="san">
      <body>
        <p n="1.164.45">catvāri vāk parimitā padāni tāni vidur brāhmaṇā ye manīṣiṇaḥ | guhā trīṇi nihitā neṅgayanti turīyaṃ vāco manuṣyā vadanti ||</p>
        <p n="3.62.10">तत्सवितुर्वरेण्यं भर्गो देवस्य धीमहि । धियो यो नः प्रचोदयात् ॥</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Bṛhadāraṇyaka Upaniṣad</title><author>Anonymous</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="-0700" notAfter="-0500"/></creation>
        <textClass><keywords><term type="genre">Upaniṣad</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="san">
      <body>
        <p n="1.3.28">असतो मा सद्गमय । तमसो मा ज्योतिर्गमय । मृत्योर्मामृतं गमय ॥</p>
        <p n="4.4.16">yasmād arvāk saṃvatsaro 'hobhiḥ parivartate | tad devā jyotiṣāṃ jyotir āyur hopāsate 'mṛtam ||</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Muṇḍaka Upaniṣad</title><author>Anonymous</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="-0400" notAfter="-0001"/></creation>
        <textClass><keywords><term type="genre">Upaniṣad</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="san">
      <body>
        <p n="2.2.9">hiraṇmaye pare kośe virajaṃ brahma niṣkalam | tac chubhraṃ jyotiṣāṃ jyotis tad yad ātmavido viduḥ ||</p>
        <p n="2.2.10">न तत्र सूर्यो भाति न चन्द्रतारकं नेमा विद्युतो भान्ति कुतोऽयमग्निः । तमेव भान्तमनुभाति सर्वं तस्य भासा सर्वमिदं विभाति ॥</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Bhagavadgītā</title><author>Anonymous</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="-0200" notAfter="0200"/></creation>
        <textClass><keywords><term type="genre">Epic</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="san">
      <body>
        <p n="1.1">धर्मक्षेत्रे कुरुक्षेत्रे समवेता युयुत्सवः । मामकाः पाण्डवाश्चैव किमकुर्वत सञ्जय ॥</p>
        <p n="13.17">jyotiṣām api taj jyotis tamasaḥ param ucyate | jñānaṃ jñeyaṃ jñānagamyaṃ hṛdi sarvasya viṣṭhitam ||</p>
        <p n="15.6">na tad bhāsayate sūryo na śaśāṅko na pāvakaḥ | yad gatvā na nivartante tad dhāma paramaṃ mama ||</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Vākyapadīya</title><author>Bhartṛhari</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0450" notAfter="0510"/></creation>
        <textClass><keywords><term type="genre">Grammar</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="san">
      <body>
        <p n="1.1">anādinidhanaṃ brahma śabdatattvaṃ yad akṣaram | vivartate 'rthabhāvena prakriyā jagato yataḥ ||</p>
      </body>
    </text>
  </TEI>
  <TEI>
    <teiHeader>
      <fileDesc>
        <titleStmt><title>Kāvyādarśa</title><author>Daṇḍin</author></titleStmt>
        <sourceDesc><p>Sample excerpt, typed out for DaMSym; not a critical edition</p></sourceDesc>
      </fileDesc>
      <profileDesc>
        <creation><date notBefore="0680" notAfter="0720"/></creation>
        <textClass><keywords><term type="genre">Poetics</term></keywords></textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="san">
      <body>
        <p n="1.4">idam andhaṃ tamaḥ kṛtsnaṃ jāyeta bhuvanatrayam | yadi śabdāhvayaṃ jyotir ā saṃsārān na dīpyate ||</p>
      </body>
    </text>
  </TEI>
</teiCorpus>
