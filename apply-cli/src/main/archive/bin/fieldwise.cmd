@echo off
rem Runs the fieldwise command. JAVA_HOME chooses the Java, and JAVA_OPTS passes options to it.
setlocal
set "FIELDWISE_JAVA=java"
if defined JAVA_HOME set "FIELDWISE_JAVA=%JAVA_HOME%\bin\java.exe"

rem A short command is over before the optimising compiler pays off.
set "FIELDWISE_TUNING=-XX:TieredStopAtLevel=1"
if "%~1"=="batch" set "FIELDWISE_TUNING="
if "%~1"=="serve" set "FIELDWISE_TUNING="

"%FIELDWISE_JAVA%" -XX:+UseSerialGC %FIELDWISE_TUNING% -Dfieldwise.launcher=0 %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.fieldwise.cli.Main %*

rem Java's own failures end with 0, 1 or 3 too, so the command adds 100 to its code.
if "%ERRORLEVEL%"=="100" exit /b 0
if "%ERRORLEVEL%"=="101" exit /b 1
if "%ERRORLEVEL%"=="102" exit /b 2
if "%ERRORLEVEL%"=="103" exit /b 3
>&2 echo fieldwise: Java did not start, or died; check JAVA_OPTS, and that it is Java 17 or later
exit /b 2
